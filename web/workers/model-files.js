// The pinned model's files. Plain JavaScript, so that Node scripts can import it too.
import manifest from "../../assets/model.json" with { type: "json" };

export const files = manifest.files;

export const hubUrl = `https://huggingface.co/${manifest.name}/resolve/${manifest.revision}/`;

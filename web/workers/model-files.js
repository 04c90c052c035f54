// The pinned models. Plain JavaScript, so that Node scripts can import it too.
import models from "../../assets/models.json" with { type: "json" };

/** @typedef {(typeof models)[number]} ModelInfo */

/** The model with this name; without a name, the base model. @param {string} [name] */
export function modelNamed(name) {
  const model = models.find((model) => name === undefined || model.name === name);
  if (!model) throw new Error(`No model is named ${String(name)}`);
  return model;
}

/** @param {ModelInfo} model */
export function hubUrl(model) {
  return `https://huggingface.co/${model.name}/resolve/${model.revision}/`;
}

/** @param {ModelInfo} model */
export function totalBytes(model) {
  return model.files.reduce((sum, { bytes }) => sum + bytes, 0);
}

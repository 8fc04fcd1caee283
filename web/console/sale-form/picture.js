// The button that uploads a picture, and puts its address into a field.
import { may, upload } from "../api.js";
import { ask } from "../dialog.js";
import { copyOf, fileField } from "../file-field.js";
import { Mistakes } from "../form.js";
import { t } from "../language.js";
import { button } from "../widgets.js";

async function send({ body }, signal) {
  const file = await copyOf(body);
  const headers = { "Content-Type": "application/octet-stream" };
  try {
    return await upload("/media", {}, file, { headers, signal, isChange: false });
  } catch (problem) {
    throw problem.status === 413 ? new Mistakes({ body: t("pictureTooLarge") }) : problem;
  }
}

export function uploadButton(name) {
  async function choose() {
    const stored = await ask({
      title: t("uploadPicture"),
      text: t("pictureText"),
      label: t("upload"),
      fields: fileField({ label: t("pictureFile"), accept: "image/jpeg,image/png,image/gif,image/webp,image/avif" }),
      // No sale shows the picture until the form is saved.
      harmless: true,
      submit: send,
    });
    const input = document.getElementById(`field-${name}`);
    if (stored && input) {
      input.value = stored.url;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  return may("POST /admin/media") && button({ "data-upload": name, title: t("uploadPicture") }, t("upload"), choose);
}

import { MAX_FILE_BYTES } from '@shared/bridge'
import { MAX_PICTURE_CHARACTERS } from '@shared/design/design'
import { failure, success, type Result } from '@shared/result'

const LONGEST_SIDES = [960, 640, 400, 200]

function encoded(image: ImageBitmap, longestSide: number): string {
  const scale = Math.min(longestSide / Math.max(image.width, image.height), 1)
  const size = { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) }
  const canvas = Object.assign(document.createElement('canvas'), size)
  canvas.getContext('2d')?.drawImage(image, 0, 0, size.width, size.height)
  return canvas.toDataURL('image/webp', 0.82)
}

/** An image file as a data URL, shrunk until it is small enough to travel inside its design. */
export async function readPicture(file: File): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES)
    return failure('too-large', `${file.name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`)
  const image = await createImageBitmap(file).catch(() => null)
  const picture =
    image &&
    LONGEST_SIDES.map((side) => encoded(image, side)).find(({ length }) => length <= MAX_PICTURE_CHARACTERS)
  return picture
    ? success(picture)
    : failure('not-a-picture', `${file.name} could not be read as a picture. Use a PNG, JPEG or WebP file.`)
}

import { gzipSync } from 'node:zlib';
import nbt from 'prismarine-nbt';

/** A .schem file, as WorldEdit lays it out. `nameAt` gives each cell's block, or nothing for air. */
export function schemOf([width, height, length], nameAt, { version = 3, firstNumber = 0 } = {}) {
  const palette = {};
  const data = [];
  for (let cell = 0; cell < width * height * length; cell++) {
    const name = nameAt(cell % width, Math.floor(cell / (width * length)), Math.floor(cell / width) % length) ?? 'air';
    const key = name.includes(':') ? name : `minecraft:${name}`;
    palette[key] ??= nbt.int(firstNumber + Object.keys(palette).length);
    const number = palette[key].value;
    data.push(...(number < 128 ? [number] : [(number & 127) - 128, number >> 7]));
  }
  const common = {
    ...{ Version: nbt.int(version), DataVersion: nbt.int(4189), Offset: nbt.intArray([-40, 3, 17]) },
    ...{ Width: nbt.short(width), Height: nbt.short(height), Length: nbt.short(length) },
  };
  const [Palette, Data] = [nbt.comp(palette), nbt.byteArray(data)];
  const root =
    version < 3
      ? nbt.comp({ ...common, Palette, BlockData: Data }, 'Schematic')
      : nbt.comp({ Schematic: nbt.comp({ ...common, Blocks: nbt.comp({ Palette, Data }) }) });
  return gzipSync(nbt.writeUncompressed(root));
}

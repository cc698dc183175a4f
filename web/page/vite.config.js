import { readFileSync } from 'node:fs';

// The page reads the native demo's own scene, which names its force table.
const scenes = {
  name: 'scenes',
  generateBundle() {
    for (const fileName of ['demo.toml', 'skills.csv', 'assets/StrideTerrain-MIT.txt']) {
      this.emitFile({
        type: 'asset',
        fileName,
        source: readFileSync(new URL(`../../scenes/${fileName}`, import.meta.url)),
      });
    }
  },
};

export default { base: './', plugins: [scenes], build: { chunkSizeWarningLimit: 1500 } };

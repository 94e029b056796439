on: [push, pull_request]
jobs:
  speed-up:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked --git "${{ vars.SUDOKU_URL }}"
      - run: cargo build --release --examples
      - run: runner generate --count 10000 --seed 1 --output puzzles.txt
      - run: runner compare puzzles.txt --arrange hard-last --peers-only --threads 1,2 --min-speedup 1.5 --peer 'mine=RAYON_NUM_THREADS={threads} target/release/examples/solver {}'

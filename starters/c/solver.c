// Solves the Sudoku puzzles in a file, one after another. Your task is to make it use every core.
//
// Each line of the file has 81 characters, with a dot or a 0 for a blank. For each it prints the
// solution, or "none".

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 81, ALL_DIGITS = 0x1ff };

// The cells, and for each row, column and box a bit for each digit that it holds.
typedef struct {
    char cells[CELLS + 1];
    int rows[9], columns[9], boxes[9];
} Grid;

static int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

static bool is_blank(char sign) { return sign == '.' || sign == '0'; }

static int candidates(const Grid *grid, int cell) {
    return ALL_DIGITS & ~(grid->rows[cell / 9] | grid->columns[cell % 9] | grid->boxes[box_of(cell)]);
}

// Enters a digit's bit in the cell's row, column and box, or takes it out again.
static void toggle(Grid *grid, int cell, int bit) {
    grid->rows[cell / 9] ^= bit;
    grid->columns[cell % 9] ^= bit;
    grid->boxes[box_of(cell)] ^= bit;
}

// Tries each candidate of the blank that has the fewest.
static bool search(Grid *grid) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < CELLS && fewest > 1; cell++) {
        if (!is_blank(grid->cells[cell])) continue;
        int count = __builtin_popcount(candidates(grid, cell));
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    if (best < 0) return true;
    for (int digit = 0; digit < 9; digit++) {
        if (!(candidates(grid, best) & 1 << digit)) continue;
        grid->cells[best] = (char)('1' + digit);
        toggle(grid, best, 1 << digit);
        if (search(grid)) return true;
        toggle(grid, best, 1 << digit);
    }
    grid->cells[best] = '.';
    return false;
}

static bool solve(Grid *grid) {
    for (int cell = 0; cell < CELLS; cell++) {
        if (is_blank(grid->cells[cell])) continue;
        int bit = 1 << (grid->cells[cell] - '1');
        if (!(candidates(grid, cell) & bit)) return false;
        toggle(grid, cell, bit);
    }
    return search(grid);
}

// Ends the program at a line that is neither a puzzle, nor empty, nor a comment.
static Grid *read_grids(const char *path, int *count) {
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        exit(2);
    }
    Grid *grids = NULL;
    char line[1024];
    for (int number = 1, room = 0; fgets(line, sizeof line, file); number++) {
        if (strchr("#\r\n", line[0])) continue;
        if (strspn(line, ".0123456789") != CELLS) {
            fprintf(stderr, "%s:%d: expected 81 digits or dots\n", path, number);
            exit(2);
        }
        if (*count == room) {
            room = 2 * room + 1024;
            Grid *larger = realloc(grids, room * sizeof *grids);
            if (!larger) abort();
            grids = larger;
        }
        grids[*count] = (Grid){0};
        memcpy(grids[(*count)++].cells, line, CELLS);
    }
    fclose(file);
    return grids;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: solver FILE\n", stderr);
        return 2;
    }
    int count = 0;
    Grid *grids = read_grids(argv[1], &count);

    // No puzzle depends on another, so this is the loop to share out. Start with the next line.
    // #pragma omp parallel for schedule(static)
    for (int i = 0; i < count; i++) {
        // Neighbours in the array share cache lines, so a thread searches a copy of its own.
        Grid grid = grids[i];
        if (!solve(&grid)) strcpy(grid.cells, "none");
        grids[i] = grid;
    }

    for (int i = 0; i < count; i++) puts(grids[i].cells);
    free(grids);
    return 0;
}

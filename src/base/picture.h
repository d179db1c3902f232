/* What one frame should look like: cells of two square pixels, or of one letter. Pixels hold
 * inks, which are indexes into a palette of swatches. Drawing outside the picture is ignored. */
#ifndef TUMBLEDOWN_BASE_PICTURE_H
#define TUMBLEDOWN_BASE_PICTURE_H

#include "base/maths.h"

#include <stddef.h>
#include <stdint.h>

typedef uint16_t ink_t;

/* Which of a cell's two pixels gives the cell its letter, where there are no half blocks. */
enum depth { DEPTH_BACKDROP, DEPTH_GROUND, DEPTH_THING, DEPTH_PLAYER };

enum { LOOK_SOLID = '#' }; /* drawn with block characters where the terminal has them */

/* One ink, as each kind of terminal shows it. */
struct swatch {
    uint32_t rgb;
    uint8_t of_256, of_16, of_8;
    char look; /* without colour, or in ASCII */
    enum depth depth;
};

struct cell {
    ink_t half[2];   /* top and bottom, or a letter's ink and paper */
    uint32_t letter; /* 0 for pixels; otherwise as base/clusters.h has it */
};

enum { PICTURE_LAYERS = 2 };

/* Where the view stands, in cells. The screen uses its change to move cells, not resend them. */
struct pan {
    int top_row, rows;          /* the part of the picture that moves */
    int row;                    /* of the nearest layer */
    int column[PICTURE_LAYERS]; /* nearest layer first */
};

struct picture {
    int columns, rows;
    struct cell *cells;
    struct pan pan;
};

/* Leaves every pixel at ink 0. A zeroed picture is a valid, empty one. */
void picture_resize(struct picture *picture, int columns, int rows);
void picture_free(struct picture *picture);
/* `pixels` is in pixels: two to a row. */
void picture_fill(struct picture *picture, struct box pixels, ink_t ink);
/* Copies the cells of `source` from `from` on into the box `to`, which is in cells. */
void picture_copy(struct picture *picture, struct box to, const struct picture *source,
                  struct point from);
/* Returns the column after the text. */
int picture_text(struct picture *picture, struct point cell, ink_t ink, ink_t paper,
                 const char *text);
/* For a cell that holds part of a cluster: whether the rest is there too. */
bool picture_has_whole_cluster(const struct picture *picture, struct point cell);

static inline struct cell *picture_row(const struct picture *picture, int row)
{
    return picture->cells + (ptrdiff_t)row * picture->columns;
}

static inline bool picture_holds(const struct picture *picture, int x, int y)
{
    return x >= 0 && x < picture->columns && y >= 0 && y < 2 * picture->rows;
}

static inline ink_t picture_pixel(const struct picture *picture, int x, int y)
{
    return picture_holds(picture, x, y) ? picture_row(picture, y / 2)[x].half[y % 2] : 0;
}

/* Pixels go down before letters: this does not remove one. */
static inline void picture_plot(struct picture *picture, int x, int y, ink_t ink)
{
    if (picture_holds(picture, x, y))
        picture_row(picture, y / 2)[x].half[y % 2] = ink;
}

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.half[0] == b.half[0] && a.half[1] == b.half[1] && a.letter == b.letter;
}

#endif

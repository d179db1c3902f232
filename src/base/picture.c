#include "base/picture.h"

#include "base/clusters.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void picture_resize(struct picture *picture, int columns, int rows)
{
    free(picture->cells);
    *picture = (struct picture){
        .columns = columns,
        .rows = rows,
        .cells = memory_zeroed((size_t)columns * (size_t)rows, sizeof(struct cell)),
    };
}

void picture_free(struct picture *picture)
{
    free(picture->cells);
    *picture = (struct picture){0};
}

void picture_fill(struct picture *picture, struct box pixels, ink_t ink)
{
    int left = max_int(pixels.x, 0);
    int right = min_int(pixels.x + pixels.width, picture->columns);
    int bottom = min_int(pixels.y + pixels.height, 2 * picture->rows);
    for (int y = max_int(pixels.y, 0); y < bottom;) {
        struct cell *row = picture_row(picture, y / 2);
        bool whole = y % 2 == 0 && y + 1 < bottom;
        if (whole)
            for (int x = left; x < right; x++)
                row[x] = (struct cell){{ink, ink}, 0};
        else
            for (int x = left; x < right; x++)
                row[x].half[y % 2] = ink;
        y += whole ? 2 : 1;
    }
}

void picture_copy(struct picture *picture, struct box to, const struct picture *source,
                  struct point from)
{
    int skip = max_int(0, max_int(-to.x, -from.x));
    int width =
        min_int(to.width, min_int(picture->columns - to.x, source->columns - from.x)) - skip;
    int height = min_int(to.height, min_int(picture->rows - to.y, source->rows - from.y));
    for (int row = max_int(0, max_int(-to.y, -from.y)); width > 0 && row < height; row++)
        memcpy(picture_row(picture, to.y + row) + to.x + skip,
               picture_row(source, from.y + row) + from.x + skip,
               (size_t)width * sizeof(struct cell));
}

int picture_text(struct picture *picture, struct point cell, ink_t ink, ink_t paper,
                 const char *text)
{
    for (struct text_cluster cluster; text_next_cluster(&text, &cluster);) {
        uint32_t letter = cluster.columns > 0 ? clusters_letter(&cluster) : 0;
        for (int i = 0; i < cluster.columns; i++, cell.x++)
            if (picture_holds(picture, cell.x, 2 * cell.y))
                picture_row(picture, cell.y)[cell.x] =
                    (struct cell){{ink, paper}, letter ? letter + (uint32_t)i : '?'};
    }
    return cell.x;
}

bool picture_has_whole_cluster(const struct picture *picture, struct point cell)
{
    const struct cell *row = picture_row(picture, cell.y);
    int column = clusters_column(row[cell.x].letter);
    int first = cell.x - column;
    int end = first + clusters_find(row[cell.x].letter)->columns;
    struct cell wanted = row[cell.x];
    wanted.letter -= (uint32_t)column;
    for (int x = first; x < end; x++, wanted.letter++)
        if (x < 0 || x >= picture->columns || !cell_equal(row[x], wanted))
            return false;
    return true;
}

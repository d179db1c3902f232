#include "term/screen.h"

#include "base/clusters.h"
#include "base/memory.h"
#include "term/glyph.h"
#include "term/model.h"
#include "term/shift.h"
#include "term/wire.h"

#include <stdlib.h>
#include <string.h>

/* A frame that moves cells, or is too long for one read, could be seen half done. */
static const char BEGIN_UPDATE[] = "\033[?2026h", END_UPDATE[] = "\033[?2026l";
enum { WHOLE_IN_ONE_READ_BYTES = 1000 };

struct screen {
    struct model *model;
    struct palette palette;
    struct picture shown; /* so that only changed cells are put: that halves ncurses' work */
    struct wire wire;
    struct buffer frame;
    bool omits_updates;
    bool moves_cells;
};

/* An index stands for the exact colour of the first swatch that has one. */
static void spell_in_24bit(struct screen *screen)
{
    uint32_t *rgb = screen->wire.pen.rgb;
    for (int i = 0; i < XTERM_COLOURS; i++)
        rgb[i] = colour_from_xterm(i);
    for (int i = 0; i < screen->palette.count; i++) {
        struct swatch swatch = screen->palette.swatches[i];
        if (rgb[swatch.of_256] == colour_from_xterm(swatch.of_256))
            rgb[swatch.of_256] = swatch.rgb;
    }
}

struct screen *screen_open(struct abilities abilities, struct palette palette, struct error *error)
{
    struct model *model = model_open(error);
    if (!model)
        return NULL;
    struct screen *screen = memory_zeroed(1, sizeof *screen);
    screen->model = model;
    screen->wire.picture = &screen->shown;
    screen->palette = palette;
    screen->moves_cells = true;
    screen->wire.pen.abilities = abilities;
    screen->wire.pen.out = &screen->frame;
    spell_in_24bit(screen);

    return screen;
}

void screen_close(struct screen *screen)
{
    model_close(screen->model);
    picture_free(&screen->shown);
    wire_free(&screen->wire);

    buffer_free(&screen->frame);
    free(screen);
}

void screen_forget(struct screen *screen)
{
    picture_free(&screen->shown);
}

bool screen_is_forgotten(const struct screen *screen)
{
    return screen->shown.columns == 0;
}

void screen_set_blocks(struct screen *screen, bool has_blocks)
{
    if (screen->wire.pen.abilities.has_blocks != has_blocks)
        screen_forget(screen);
    screen->wire.pen.abilities.has_blocks = has_blocks;
}

void screen_omit_updates(struct screen *screen)
{
    screen->omits_updates = true;
}

void screen_set_slipping(struct screen *screen, bool slips_past_edge)
{
    screen->wire.pen.abilities.slips_past_edge = slips_past_edge;
}

void screen_set_cropped(struct screen *screen, bool is_cropped)
{
    screen->wire.pen.is_cropped = is_cropped;
}

void screen_set_moving(struct screen *screen, bool moves_cells)
{
    screen->moves_cells = moves_cells;
}

static void start_afresh(struct screen *screen, const struct picture *picture)
{
    picture_resize(&screen->shown, picture->columns, picture->rows);
    screen->shown.pan = picture->pan;
    for (int i = 0; i < picture->columns * picture->rows; i++)
        screen->shown.cells[i] = SHIFT_UNKNOWN_CELL;
    wire_resize(&screen->wire, picture->columns, picture->rows);
    model_restart(screen->model, (struct point){picture->columns, picture->rows});
}

static void put_row(struct screen *screen, const struct picture *picture, int row)
{
    struct cell *shown = picture_row(&screen->shown, row);
    const struct cell *wanted = picture_row(picture, row);
    if (memcmp(shown, wanted, (size_t)picture->columns * sizeof *shown) == 0)
        return;
    for (int x = 0; x < picture->columns; x++) {
        struct cell cell = wanted[x];
        if (cell.letter >= CLUSTERS_FIRST_LETTER &&
            !picture_has_whole_cluster(picture, (struct point){x, row}))
            cell.letter = ' ';
        if (cell_equal(shown[x], cell))
            continue;
        shown[x] = cell;
        struct mark mark = glyph_for(cell, screen->palette.swatches, &screen->wire.pen.abilities);
        model_put(screen->model, (struct point){x, row}, mark);
    }
}

void screen_draw(struct screen *screen, const struct picture *picture, struct buffer *out)
{
    screen->frame.length = 0;
    if (picture->columns != screen->shown.columns || picture->rows != screen->shown.rows)
        start_afresh(screen, picture);
    if (screen->moves_cells && !screen->wire.pen.is_cropped)
        shift_towards(&screen->shown, picture, &screen->wire.pen);
    bool has_shifted = screen->frame.length > 0;
    for (int row = 0; row < picture->rows; row++)
        put_row(screen, picture, row);
    struct buffer written = model_finish(screen->model);
    if (written.length == 0 && !has_shifted)
        return;
    wire_pass(&screen->wire, written.bytes, written.length);
    bool could_tear = has_shifted || screen->frame.length > WHOLE_IN_ONE_READ_BYTES;
    bool is_marked = could_tear && !screen->omits_updates;
    buffer_add_text(out, is_marked ? BEGIN_UPDATE : "");
    buffer_add(out, screen->frame.bytes, screen->frame.length);
    buffer_add_text(out, is_marked ? END_UPDATE : "");
}

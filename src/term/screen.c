#include "term/screen.h"

#include "base/memory.h"
#include "term/glyph.h"
#include "term/shift.h"
#include "term/wire.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* A frame that moves cells, or is too long for one read, could be seen half done. */
static const char BEGIN_UPDATE[] = "\033[?2026h", END_UPDATE[] = "\033[?2026l";
enum { WHOLE_IN_ONE_READ_BYTES = 1000, SINK_REWIND_BYTES = 64 << 10, SINK_READ_BYTES = 16 << 10 };

struct screen {
    SCREEN *curses;
    FILE *sink;
    off_t sink_read;
    struct palette palette;
    struct picture shown; /* so that only changed cells are put: that halves ncurses' work */
    struct wire wire;
    struct buffer raw, frame;
    int pair_count;
    uint16_t pairs[XTERM_COLOURS]
                  [XTERM_COLOURS]; /* by background and foreground; never redefined */
};

static void read_sink(struct screen *screen)
{
    int descriptor = fileno(screen->sink);
    screen->raw.length = 0;
    for (ssize_t length = SINK_READ_BYTES; length == SINK_READ_BYTES;) {
        length = pread(descriptor, buffer_room(&screen->raw, SINK_READ_BYTES), SINK_READ_BYTES,
                       screen->sink_read);
        screen->raw.length += max_int((int)length, 0);
        screen->sink_read += max_int((int)length, 0);
    }
    if (screen->sink_read > SINK_REWIND_BYTES && ftruncate(descriptor, 0) == 0)
        screen->sink_read = lseek(descriptor, 0, SEEK_SET);
}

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
    FILE *sink = fdopen(memfd_create("tumbledown", MFD_CLOEXEC), "w+");
    use_env(FALSE);
    SCREEN *curses = sink ? newterm(ABILITIES_DIALECT, sink, sink) : NULL;
    if (!curses) {
        error_set(error, "ncurses did not start: %s",
                  sink ? "terminfo lacks " ABILITIES_DIALECT : strerror(errno));
        if (sink)
            fclose(sink);
        return NULL;
    }
    struct screen *screen = memory_zeroed(1, sizeof *screen);
    screen->curses = curses;
    screen->sink = sink;
    screen->palette = palette;
    screen->wire.pen.abilities = abilities;
    screen->wire.pen.out = &screen->frame;
    spell_in_24bit(screen);
    typeahead(-1);
    nonl();
    start_color();
    use_default_colors();
    idcok(stdscr, FALSE);
    doupdate();
    /* Until it has come back from one endwin(), ncurses 6.4 writes at every move of the cursor. */
    endwin();
    doupdate();
    read_sink(screen);
    return screen;
}

void screen_close(struct screen *screen)
{
    endwin();
    delscreen(screen->curses);
    fclose(screen->sink);
    picture_free(&screen->shown);
    wire_free(&screen->wire);
    buffer_free(&screen->raw);
    buffer_free(&screen->frame);
    free(screen);
}

void screen_forget(struct screen *screen)
{
    picture_free(&screen->shown);
}

void screen_set_blocks(struct screen *screen, bool has_blocks)
{
    if (screen->wire.pen.abilities.has_blocks != has_blocks)
        screen_forget(screen);
    screen->wire.pen.abilities.has_blocks = has_blocks;
}

static void start_afresh(struct screen *screen, const struct picture *picture)
{
    picture_resize(&screen->shown, picture->columns, picture->rows);
    screen->shown.pan = picture->pan;
    for (int i = 0; i < picture->columns * picture->rows; i++)
        screen->shown.cells[i] = SHIFT_UNKNOWN_CELL;
    wire_resize(&screen->wire, picture->columns, picture->rows);
    resize_term(picture->rows, picture->columns);
    leaveok(newscr, TRUE);
    clearok(curscr, TRUE);
}

static int pair_for(struct screen *screen, struct mark mark)
{
    if (mark.back == PEN_DEFAULT)
        return 0;
    uint16_t *pair = &screen->pairs[mark.back][mark.fore];
    if (*pair == 0 && init_extended_pair(screen->pair_count + 1, mark.fore, mark.back) == OK)
        *pair = (uint16_t)++screen->pair_count;
    return *pair;
}

/* Cells go straight into newscr, the window that doupdate() compares with the terminal. */
static void put_row(struct screen *screen, const struct picture *picture, int row)
{
    struct cell *shown = picture_row(&screen->shown, row);
    const struct cell *wanted = picture_row(picture, row);
    if (memcmp(shown, wanted, (size_t)picture->columns * sizeof *shown) == 0)
        return;
    for (int x = 0; x < picture->columns; x++) {
        if (cell_equal(shown[x], wanted[x]))
            continue;
        shown[x] = wanted[x];
        struct mark mark =
            glyph_for(wanted[x], screen->palette.swatches, &screen->wire.pen.abilities);
        int pair = pair_for(screen, mark);
        cchar_t character;
        setcchar(&character, (const wchar_t[]){(wchar_t)mark.glyph, 0}, A_NORMAL, 0, &pair);
        mvwadd_wchnstr(newscr, row, x, &character, 1);
    }
}

void screen_draw(struct screen *screen, const struct picture *picture, struct buffer *out)
{
    screen->frame.length = 0;
    if (picture->columns != screen->shown.columns || picture->rows != screen->shown.rows)
        start_afresh(screen, picture);
    shift_towards(&screen->shown, picture, &screen->wire.pen);
    bool has_shifted = screen->frame.length > 0;
    for (int row = 0; row < picture->rows; row++)
        put_row(screen, picture, row);
    if (!is_wintouched(newscr))
        return;
    doupdate();
    read_sink(screen);
    wire_pass(&screen->wire, screen->raw.bytes, screen->raw.length);
    bool could_tear = has_shifted || screen->frame.length > WHOLE_IN_ONE_READ_BYTES;
    buffer_add_text(out, could_tear ? BEGIN_UPDATE : "");
    buffer_add(out, screen->frame.bytes, screen->frame.length);
    buffer_add_text(out, could_tear ? END_UPDATE : "");
}

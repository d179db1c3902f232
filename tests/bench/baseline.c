#include "bench/baseline.h"

#include "support/sandbox.h"
#include "term/glyph.h"

#include <curses.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

static FILE *sink;
static SCREEN *screen;
static int pairs[XTERM_COLOURS][XTERM_COLOURS];

void baseline_open(int columns, int rows)
{
    MUST(setlocale(LC_CTYPE, "C.UTF-8"));
    sink = tmpfile();
    screen = newterm("xterm-256color", sink, sink);
    MUST(screen);
    resize_term(rows, columns);
    typeahead(-1);
    start_color();
    curs_set(0);
    leaveok(stdscr, TRUE);
    memset(pairs, 0, sizeof pairs);
}

long baseline_draw(const struct picture *picture, const struct swatch *palette)
{
    const struct abilities abilities = {.colours = COLOURS_256, .has_blocks = true};
    for (int row = 0; row < picture->rows; row++)
        for (int column = 0; column < picture->columns; column++) {
            struct mark mark = glyph_for(picture_row(picture, row)[column], palette, &abilities);
            int *pair = &pairs[mark.fore][mark.back];
            *pair = *pair ? *pair : alloc_pair(mark.fore, mark.back);
            cchar_t character;
            setcchar(&character, (const wchar_t[]){(wchar_t)mark.glyph, 0}, A_NORMAL, 0, pair);
            mvadd_wch(row, column, &character);
        }
    refresh();
    long bytes = lseek(fileno(sink), 0, SEEK_CUR);
    lseek(fileno(sink), 0, SEEK_SET);
    return bytes;
}

void baseline_close(void)
{
    endwin();
    delscreen(screen);
    fclose(sink);
    setlocale(LC_CTYPE, "C");
}

#include "term/model.h"

#include "base/memory.h"
#include "term/dialect.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_BYTES = 4096, MOST_PIPE_BYTES = 1 << 20 };

/* ncurses writes into a pipe, and would wait for ever on a full one. So a frame goes through in
 * batches, each of no more cells than are sure to fit. */
struct model {
    SCREEN *curses;
    FILE *inlet;
    int outlet, pipe_bytes;
    int batch_cells, most_batch_cells; /* counting the unchanged ones between those of a row */
    struct point last_put;
    bool may_scroll; /* it has the system's entry, and so could repaint any rows between two */
    struct buffer written;

    int pair_count;
    uint16_t pairs[XTERM_COLOURS]
                  [XTERM_COLOURS]; /* by background and foreground; never redefined */
};

static void drain(struct model *model)
{

    ssize_t length = read(model->outlet, buffer_room(&model->written, model->pipe_bytes),
                          (size_t)model->pipe_bytes);
    model->written.length += max_int((int)length, 0);
}

static void send_batch(struct model *model)
{
    doupdate();
    drain(model);
    model->batch_cells = 0;
}

static bool open_pipe(struct model *model)
{
    static const char block[BLOCK_BYTES];
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    while (model->pipe_bytes < MOST_PIPE_BYTES && write(ends[1], block, sizeof block) > 0)
        model->pipe_bytes += BLOCK_BYTES;
    /* Writes of odd sizes can leave half of it unused. */
    model->most_batch_cells = model->pipe_bytes / 2 / DIALECT_MOST_BYTES_A_CELL;
    model->outlet = ends[0];
    model->inlet = fdopen(ends[1], "w");
    drain(model);
    return model->inlet != NULL;
}

static SCREEN *start_curses(FILE *inlet)
{
    const char *setting = getenv("TERMINFO");
    char *players = setting ? memory_format("%s", setting) : NULL;
    char *entry = dialect_entry();
    setenv("TERMINFO", entry, 1);
    use_env(FALSE);
    SCREEN *curses = newterm(DIALECT_NAME, inlet, inlet);
    if (players)
        setenv("TERMINFO", players, 1);
    else
        unsetenv("TERMINFO");
    free(entry);
    free(players);
    return curses;
}

struct model *model_open(struct error *error)
{
    struct model *model = memory_zeroed(1, sizeof *model);
    if (!open_pipe(model) || !(model->curses = start_curses(model->inlet))) {
        error_set(error, "ncurses did not start: %s",
                  model->inlet ? "terminfo lacks " DIALECT_NAME : strerror(errno));
        model_close(model);
        return NULL;
    }
    model->may_scroll = tigetstr("ind") != NULL;
    typeahead(-1);
    nonl();
    start_color();
    use_default_colors();
    idcok(stdscr, FALSE);
    doupdate();
    /* Until it has come back from one endwin(), ncurses 6.4 writes at every move of the cursor. */
    endwin();
    send_batch(model);
    model->written.length = 0;
    return model;
}

void model_close(struct model *model)
{
    if (model->curses) {
        endwin();
        delscreen(model->curses);
    }
    if (model->inlet) {
        fclose(model->inlet);
        close(model->outlet);
    }
    buffer_free(&model->written);
    free(model);
}

void model_restart(struct model *model, struct point size)
{
    resize_term(size.y, size.x);
    werase(newscr);
    leaveok(newscr, TRUE);
    clearok(curscr, TRUE);
    send_batch(model);
}

static int pair_for(struct model *model, struct mark mark)
{
    if (mark.back == PEN_DEFAULT)
        return 0;
    uint16_t *pair = &model->pairs[mark.back][mark.fore];
    if (*pair == 0 && init_extended_pair(model->pair_count + 1, mark.fore, mark.back) == OK)
        *pair = (uint16_t)++model->pair_count;
    return *pair;
}

static void make_room(struct model *model, struct point cell)
{
    bool is_same_row = model->batch_cells > 0 && cell.y == model->last_put.y;
    int cells = is_same_row ? cell.x - model->last_put.x : 1;
    if (model->batch_cells + cells > model->most_batch_cells ||
        (model->may_scroll && !is_same_row)) {
        send_batch(model);
        cells = 1;
    }
    model->batch_cells += cells;
    model->last_put = cell;
}

/* Cells go straight into newscr, the window that doupdate() compares with the terminal. */
void model_put(struct model *model, struct point cell, struct mark mark)
{
    make_room(model, cell);
    wchar_t letter = (unsigned char)dialect_spell(mark.glyph);
    if (letter == DIALECT_OTHER && (mvwinch(newscr, cell.y, cell.x) & A_CHARTEXT) == DIALECT_OTHER)
        letter = DIALECT_ANOTHER;
    int pair = pair_for(model, mark);
    cchar_t character;
    setcchar(&character, (const wchar_t[]){letter, 0}, A_NORMAL, 0, &pair);
    mvwadd_wchnstr(newscr, cell.y, cell.x, &character, 1);
}

struct buffer model_finish(struct model *model)
{
    if (model->batch_cells > 0)
        send_batch(model);
    struct buffer written = model->written;
    model->written.length = 0;
    return written;
}

void model_edit_row(struct point at, int count)
{
    WINDOW *const windows[] = {newscr, curscr};
    for (int i = 0; i < 2 * abs(count); i++) {
        if (count > 0)
            mvwdelch(windows[i % 2], at.y, at.x);
        else
            mvwinsch(windows[i % 2], at.y, at.x, ' ');
    }
}

void model_scroll(int top, int bottom, int up)
{
    int first_kept = top + max_int(-up, 0);
    scrollok(newscr, TRUE);
    wsetscrreg(newscr, top, bottom);
    wscrl(newscr, up);
    scrollok(newscr, FALSE);
    /* wredrawln() also clears the rows' hashes, by which ncurses would find this scroll again. */
    wredrawln(newscr, top, bottom - top + 1);
    copywin(newscr, curscr, first_kept, 0, first_kept, 0, bottom - max_int(up, 0),
            getmaxx(newscr) - 1, FALSE);
}

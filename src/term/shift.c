#include "term/shift.h"

#include "base/clusters.h"
#include "term/model.h"

#include <stdlib.h>
#include <string.h>

/* Rough costs, in bytes. */
enum {
    CELL_COST = 6,
    START_COST = 7, /* of a moving part that begins in mid-row; at the edge it is cheaper */
    EDGE_START_COST = 4,
    END_COST = 8,
    EXPOSED_COST = 3,
    SCROLL_COST = 24,
    MOST_SPANS = 4,
};

struct span {
    int first, end;
};

/* The parts of one row that should move `by` cells to the left. */
struct row_plan {
    int by, cost, count;
    struct span spans[MOST_SPANS];
};

static int count_misses(const struct cell *shown, const struct cell *wanted, int columns, int by)
{
    int misses = 0;
    for (int x = max_int(0, -by); x < min_int(columns, columns - by); x++)
        misses += !cell_equal(shown[x + by], wanted[x]);
    return misses;
}

static struct row_plan end_span(struct row_plan plan, int end, int cost)
{
    plan.spans[plan.count - 1].end = end;
    plan.cost = cost;
    return plan;
}

/* Walks the row with the best plan so far that is now moving and the best that is now still. The
 * cart stays where it is while the ground goes by, so it pays to move the row around it. */
static struct row_plan plan_row(const struct cell *shown, const struct cell *wanted, int columns,
                                int by)
{
    int exposed_cost = abs(by) * EXPOSED_COST;
    struct row_plan still = {.by = by};
    struct row_plan moving = {by, EDGE_START_COST, 1, {{0, 0}}};
    for (int x = 0; x < columns; x++) {
        bool can_move = x + by >= 0 && x + by < columns;
        int still_miss = cell_equal(shown[x], wanted[x]) ? 0 : CELL_COST;
        int moving_miss = !can_move || cell_equal(shown[x + by], wanted[x]) ? 0 : CELL_COST;
        if (still_miss == moving_miss) {
            still.cost += still_miss;
            moving.cost += moving_miss;
            continue;
        }
        if (still.cost + START_COST < moving.cost && still.count < MOST_SPANS) {
            moving = still;
            moving.spans[moving.count++].first = x;
            moving.cost += START_COST;
        } else if (moving.cost + END_COST + exposed_cost < still.cost) {
            still = end_span(moving, x, moving.cost + END_COST + exposed_cost);
        }
        still.cost += still_miss;
        moving.cost += moving_miss;
    }
    return moving.cost + exposed_cost < still.cost
               ? end_span(moving, columns, moving.cost + exposed_cost)
               : still;
}

/* Deletes cells at x, or inserts them if `count` is negative, everywhere that the row is kept. */
static void edit_row(struct picture *shown, struct pen *pen, struct point at, int count)
{
    pen_move(pen, at, true);
    pen_command(pen, abs(count), count > 0 ? 'P' : '@');
    model_edit_row(at, count);
    struct cell *cells = picture_row(shown, at.y) + at.x;
    int kept = shown->columns - at.x - abs(count);
    memmove(cells + max_int(-count, 0), cells + max_int(count, 0), (size_t)kept * sizeof *cells);
    for (int i = 0; i < abs(count); i++)
        cells[count > 0 ? kept + i : i] = SHIFT_UNKNOWN_CELL;
}

static void move_span(struct picture *shown, struct pen *pen, int row, struct span span, int by)
{
    int count = abs(by);
    if (span.end - span.first <= count)
        return;
    bool ends_row = span.end == shown->columns;
    if (by > 0 || !ends_row)
        edit_row(shown, pen, (struct point){by > 0 ? span.first : span.end - count, row}, count);
    if (by < 0 || !ends_row)
        edit_row(shown, pen, (struct point){by > 0 ? span.end - count : span.first, row}, -count);
}

/* Terminals differ on what is left of one that is cut in two. */
static bool has_cluster(const struct cell *cells, int count)
{
    for (int x = 0; x < count; x++)
        if (cells[x].letter >= CLUSTERS_FIRST_LETTER && !cell_equal(cells[x], SHIFT_UNKNOWN_CELL))
            return true;
    return false;
}

static void shift_row(struct picture *shown, const struct picture *wanted, struct pen *pen, int row,
                      const int *by)
{
    const struct cell *old_cells = picture_row(shown, row);
    const struct cell *new_cells = picture_row(wanted, row);
    if (memcmp(old_cells, new_cells, (size_t)shown->columns * sizeof *old_cells) == 0)
        return;
    struct row_plan best = {0};
    for (int layer = 0; layer < PICTURE_LAYERS; layer++) {
        if (by[layer] == 0 || abs(by[layer]) > shown->columns / 2 ||
            (layer > 0 && by[layer] == by[0]))
            continue;
        struct row_plan plan = plan_row(old_cells, new_cells, shown->columns, by[layer]);
        best = best.by == 0 || plan.cost < best.cost ? plan : best;
    }
    if (best.count > 0 && has_cluster(old_cells, shown->columns))
        return;
    for (int i = 0; i < best.count; i++)
        move_span(shown, pen, row, best.spans[i], best.by);
}

static bool scrolling_pays(const struct picture *shown, const struct picture *wanted, int up,
                           int across)
{
    struct pan pan = wanted->pan;
    int saved = 0;
    for (int row = pan.top_row; row < pan.top_row + pan.rows; row++) {
        const struct cell *cells = picture_row(wanted, row);
        bool is_kept = row + up >= pan.top_row && row + up < pan.top_row + pan.rows;
        saved += count_misses(picture_row(shown, row), cells, shown->columns, across);
        saved -= is_kept ? count_misses(picture_row(shown, row + up), cells, shown->columns, across)
                         : count_misses(cells, cells, shown->columns, 1) + 1;
    }
    return saved * CELL_COST > SCROLL_COST;
}

static void scroll_view(struct picture *shown, struct pen *pen, struct pan pan, int up)
{
    int bottom = pan.top_row + pan.rows - 1;
    int kept = pan.rows - abs(up);
    int first_kept = pan.top_row + max_int(-up, 0);
    pen_scroll(pen, pan.top_row, bottom, up);
    model_scroll(pan.top_row, bottom, up);
    memmove(picture_row(shown, first_kept), picture_row(shown, first_kept + up),
            (size_t)kept * (size_t)shown->columns * sizeof(struct cell));
    struct cell *exposed = picture_row(shown, up > 0 ? pan.top_row + kept : pan.top_row);
    for (int i = 0; i < abs(up) * shown->columns; i++)
        exposed[i] = SHIFT_UNKNOWN_CELL;
}

void shift_towards(struct picture *shown, const struct picture *wanted, struct pen *pen)
{
    struct pan pan = wanted->pan;
    int up = pan.row - shown->pan.row;
    int by[PICTURE_LAYERS];
    for (int layer = 0; layer < PICTURE_LAYERS; layer++)
        by[layer] = pan.column[layer] - shown->pan.column[layer];
    shown->pan = pan;
    if (pan.top_row < 0 || pan.top_row + pan.rows > shown->rows)
        return;
    if (up != 0 && abs(up) < pan.rows && pan.rows > 1 && scrolling_pays(shown, wanted, up, by[0]))
        scroll_view(shown, pen, pan, up);
    for (int row = 0; pen->abilities.shifts_characters && row < pan.rows; row++)
        shift_row(shown, wanted, pen, pan.top_row + row, by);
}

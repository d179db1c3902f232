#include "term/strokes.h"

#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum {
    BATCH = 192, /* choosing the order takes time as the square of this */
    ONE_COLOUR_BYTES = 11,
    SECOND_COLOUR_BYTES = 8,
    FULL_BLOCK_EXTRA_BYTES = 2,
    LONG_BLANK = 6,
};

static const uint32_t UPPER = U'▀', LOWER = U'▄', FULL = U'█';

struct stroke {
    struct point start;
    int length;
    int back, fore;             /* fore is PEN_ANY while the stroke has one colour */
    int back_cells, fore_cells; /* that are wholly of one colour */
    bool is_fixed;              /* it has a letter, so the colours cannot change places */
};

struct choice {
    int cost, fore, back;
};

void strokes_resize(struct strokes *strokes, int columns, int rows)
{
    strokes_free(strokes);
    *strokes = (struct strokes){columns, rows,
                                memory_zeroed((size_t)columns * (size_t)rows, sizeof(struct mark)),
                                memory_zeroed((size_t)rows, sizeof(struct extent))};
}

void strokes_free(struct strokes *strokes)
{
    free(strokes->marks);
    free(strokes->extents);
    *strokes = (struct strokes){0};
}

static struct mark *mark_at(const struct strokes *strokes, struct point at)
{
    return &strokes->marks[(ptrdiff_t)at.y * strokes->columns + at.x];
}

void strokes_add(struct strokes *strokes, struct point at, int count, struct mark mark)
{
    int end = min_int(at.x + count, strokes->columns);
    if (at.x < 0 || at.x >= end || at.y < 0 || at.y >= strokes->rows)
        return;
    struct extent *extent = &strokes->extents[at.y];
    *extent = (struct extent){extent->end ? min_int(extent->first, at.x) : at.x,
                              max_int(extent->end, end)};
    for (; at.x < end; at.x++)
        *mark_at(strokes, at) = mark;
}

/* The terminal's default foreground and background differ, so they cannot change places. */
static bool is_letter(struct mark mark)
{
    return mark.glyph != ' ' && (mark.glyph != UPPER || mark.back == PEN_DEFAULT);
}

static bool take_colour(struct stroke *stroke, int colour)
{
    if (stroke->fore == PEN_ANY && colour != stroke->back)
        stroke->fore = colour;
    return colour == stroke->back || colour == stroke->fore;
}

static bool extend(struct stroke *stroke, struct mark mark, bool has_blocks)
{
    struct stroke longer = *stroke;
    if (is_letter(mark) || !has_blocks) {
        longer.is_fixed = true;
        longer.fore = longer.fore == PEN_ANY && mark.glyph != ' ' ? mark.fore : longer.fore;
        if (mark.back != longer.back || (mark.glyph != ' ' && mark.fore != longer.fore))
            return false;
    } else if (!take_colour(&longer, mark.back) ||
               (mark.glyph == UPPER && !take_colour(&longer, mark.fore)) ||
               (mark.back == PEN_DEFAULT) != (longer.back == PEN_DEFAULT)) {
        return false;
    }
    longer.is_fixed |= mark.back == PEN_DEFAULT;
    longer.back_cells += mark.glyph == ' ' && mark.back == longer.back;
    longer.fore_cells += mark.glyph == ' ' && mark.back != longer.back;
    longer.length++;
    *stroke = longer;
    return true;
}

static int blank_length(const struct mark *marks, int most)
{
    int length = 0;
    while (length < most && marks[length].glyph == ' ' && marks[length].back == marks[0].back)
        length++;
    return length;
}

static struct stroke cut_stroke(const struct strokes *strokes, struct point start, bool has_blocks)
{
    const struct mark *marks = mark_at(strokes, start);
    int most = strokes->extents[start.y].end - start.x;
    struct stroke stroke = {.start = start, .back = marks[0].back, .fore = PEN_ANY};
    while (stroke.length < most && marks[stroke.length].glyph) {
        /* Long blanks in both colours would leave one of them to be drawn in full blocks. */
        const struct mark *next = &marks[stroke.length];
        int rivals = next->back == stroke.back ? stroke.fore_cells : stroke.back_cells;
        bool is_torn = rivals >= LONG_BLANK &&
                       blank_length(next, min_int(most - stroke.length, LONG_BLANK)) == LONG_BLANK;
        if (is_torn || !extend(&stroke, *next, has_blocks))
            break;
    }
    return stroke;
}

static struct choice price(const struct pen *pen, int fore, int back, int full_blocks)
{
    int changes = (fore != PEN_ANY && fore != pen->fore) + (back != PEN_ANY && back != pen->back);
    int cost = changes == 0 ? 0 : ONE_COLOUR_BYTES + (changes - 1) * SECOND_COLOUR_BYTES;
    return (struct choice){cost + FULL_BLOCK_EXTRA_BYTES * full_blocks, fore, back};
}

/* The better way round for a stroke's colours. The cost is beyond what it must take anyway. */
static struct choice choose_colours(const struct pen *pen, const struct stroke *stroke)
{
    int least =
        stroke->is_fixed ? stroke->fore_cells : min_int(stroke->fore_cells, stroke->back_cells);
    struct choice straight = price(pen, stroke->fore, stroke->back, stroke->fore_cells - least);
    if (stroke->is_fixed)
        return straight;
    struct choice swapped = price(pen, stroke->back, stroke->fore, stroke->back_cells - least);
    return swapped.cost < straight.cost ? swapped : straight;
}

static void draw(struct strokes *strokes, struct pen *pen, const struct stroke *stroke)
{
    struct choice colours = choose_colours(pen, stroke);
    struct mark *marks = mark_at(strokes, stroke->start);
    pen_move(pen, stroke->start, false);
    pen_set_colours(pen, colours.fore, colours.back);
    for (int i = 0; i < stroke->length;) {
        struct mark mark = marks[i];
        int count = mark.glyph == ' ' && mark.back == pen->back
                        ? blank_length(&marks[i], stroke->length - i)
                        : 0;
        if (count > 0)
            pen_blank(pen, count, i + count < stroke->length);
        else if (is_letter(mark))
            pen_put(pen, mark.glyph);
        else
            pen_put(pen, mark.glyph == ' ' ? FULL : mark.back == pen->back ? UPPER : LOWER);
        i += max_int(count, 1);
    }
    for (int i = 0; i < stroke->length; i++)
        marks[i].glyph = 0;
}

static void draw_batch(struct strokes *strokes, struct pen *pen, struct stroke *batch, int count)
{
    int colour_costs[BATCH] = {0};
    struct choice priced_for = {0, INT_MIN, INT_MIN};
    for (; count > 0; count--) {
        bool stale = priced_for.fore != pen->fore || priced_for.back != pen->back;
        for (int i = 0; stale && i < count; i++)
            colour_costs[i] = choose_colours(pen, &batch[i]).cost;
        priced_for = (struct choice){0, pen->fore, pen->back};
        int best = 0;
        int best_cost = INT_MAX;
        for (int i = 0; i < count; i++) {
            if (colour_costs[i] >= best_cost)
                continue;
            int cost = colour_costs[i] + pen_move_cost(pen, batch[i].start);
            best = cost < best_cost ? i : best;
            best_cost = min_int(cost, best_cost);
        }
        draw(strokes, pen, &batch[best]);
        batch[best] = batch[count - 1];
        colour_costs[best] = colour_costs[count - 1];
    }
}

void strokes_send(struct strokes *strokes, struct pen *pen)
{
    struct stroke batch[BATCH];
    int count = 0;
    for (int y = 0; y < strokes->rows; y++) {
        for (struct point at = {strokes->extents[y].first, y}; at.x < strokes->extents[y].end;) {
            if (!mark_at(strokes, at)->glyph) {
                at.x++;
                continue;
            }
            batch[count] = cut_stroke(strokes, at, pen->abilities.has_blocks);
            at.x += batch[count++].length;
            if (count == BATCH) {
                draw_batch(strokes, pen, batch, count);
                count = 0;
            }
        }
        strokes->extents[y] = (struct extent){0};
    }
    draw_batch(strokes, pen, batch, count);
}

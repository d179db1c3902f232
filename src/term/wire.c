#include "term/wire.h"

#include "base/clusters.h"
#include "base/memory.h"
#include "term/dialect.h"
#include "term/sequence.h"

#include <stdlib.h>

enum { TAB_STOP = 8 };

void wire_resize(struct wire *wire, int columns, int rows)
{
    strokes_resize(&wire->strokes, columns, rows);
    wire->pen.columns = columns;
    wire->pen.rows = rows;
    pen_forget(&wire->pen);
    wire->cursor = wire->saved_cursor = (struct point){0, 0};
    wire->last = (struct mark){' ', PEN_DEFAULT, PEN_DEFAULT};
    wire->scroll_top = 0;
    wire->scroll_bottom = rows - 1;
}

void wire_free(struct wire *wire)
{
    strokes_free(&wire->strokes);
    free(wire->clusters);
}

static void move_to(struct wire *wire, int x, int y)
{
    wire->cursor =
        (struct point){clamp_int(x, 0, wire->pen.columns - 1), clamp_int(y, 0, wire->pen.rows - 1)};
}

/* `mark` is any of its cells. */
static void put_cluster(struct wire *wire, struct point at, struct mark mark)
{
    at.x -= clusters_column(mark.glyph);
    strokes_add(&wire->strokes, at, clusters_find(mark.glyph)->columns,
                (struct mark){' ', mark.fore, mark.back});
    const struct wire_cluster *last =
        wire->cluster_count > 0 ? &wire->clusters[wire->cluster_count - 1] : NULL;
    if (last && last->at.x == at.x && last->at.y == at.y)
        return;
    wire->clusters = memory_reserve(wire->clusters, &wire->cluster_capacity,
                                    wire->cluster_count + 1, sizeof *wire->clusters);
    wire->clusters[wire->cluster_count++] = (struct wire_cluster){at, mark};
}

static void send_marks(struct wire *wire)
{
    strokes_send(&wire->strokes, &wire->pen);
    for (int i = 0; i < wire->cluster_count; i++) {
        struct wire_cluster cluster = wire->clusters[i];
        pen_move(&wire->pen, cluster.at, true);
        pen_set_colours(&wire->pen, cluster.mark.fore, cluster.mark.back);
        pen_put_text(&wire->pen, clusters_find(cluster.mark.glyph)->bytes);
    }
    wire->cluster_count = 0;
}

static void put_from_picture(struct wire *wire, int count)
{
    struct mark mark = wire->last;
    for (struct point at = wire->cursor;
         count-- > 0 && picture_holds(wire->picture, at.x, 2 * at.y); at.x++) {
        mark.glyph = picture_row(wire->picture, at.y)[at.x].letter;
        if (mark.glyph >= CLUSTERS_FIRST_LETTER && wire->pen.abilities.has_blocks)
            put_cluster(wire, at, mark);
        else
            strokes_add(&wire->strokes, at, 1, mark);
    }
}

static void put(struct wire *wire, uint32_t glyph, int count)
{
    wire->last.glyph = glyph;
    if (glyph)
        strokes_add(&wire->strokes, wire->cursor, count, wire->last);
    else
        put_from_picture(wire, count);
    move_to(wire, wire->cursor.x + count, wire->cursor.y);
}

static void erase_cells(struct wire *wire, int x, int y, int count)
{
    strokes_add(&wire->strokes, (struct point){x, y}, count,
                (struct mark){' ', wire->last.fore, wire->last.back});
}

/* What moves or wipes cells cannot change places with what draws them. */
static void catch_up(struct wire *wire)
{
    send_marks(wire);
    pen_set_colours(&wire->pen, PEN_ANY, wire->last.back);
}

/* From `top` to the bottom of the scrolling region. A terminal takes no region of one row. */
static void scroll_rows(struct wire *wire, int top, int count)
{
    catch_up(wire);
    if (top < wire->scroll_bottom)
        pen_scroll(&wire->pen, top, wire->scroll_bottom,
                   clamp_int(count, -wire->pen.rows, wire->pen.rows));
    else
        erase_cells(wire, 0, top, wire->pen.columns);
}

static void erase_screen(struct wire *wire, bool whole)
{
    if (whole && wire->last.back == PEN_DEFAULT) {
        catch_up(wire);
        pen_command(&wire->pen, 2, 'J');
        return;
    }
    for (int y = whole ? 0 : wire->cursor.y; y < wire->pen.rows; y++)
        erase_cells(wire, !whole && y == wire->cursor.y ? wire->cursor.x : 0, y, wire->pen.columns);
}

static void set_colours(struct wire *wire, const struct sequence *sequence)
{
    for (int i = 0; i < sequence->count; i++) {
        int code = sequence->fields[i][0];
        int16_t *colour = code / 10 == 3 || code / 10 == 9 ? &wire->last.fore : &wire->last.back;
        if (code == 0) {
            wire->last.fore = wire->last.back = PEN_DEFAULT;
        } else if ((code == 38 || code == 48) && sequence->fields[i][1] != 0) {
            *colour = (int16_t)(sequence->fields[i][2] % XTERM_COLOURS);
        } else if ((code == 38 || code == 48) && i + 2 < sequence->count) {
            i += 2;
            *colour = (int16_t)(sequence->fields[i][0] % XTERM_COLOURS);
        } else if (code >= 30 && code <= 49) {
            *colour = (int16_t)(code % 10 < 8 ? code % 10 : PEN_DEFAULT);
        } else if (code >= 90 && code <= 107) {
            *colour = (int16_t)(8 + code % 10 % 8);
        }
    }
}

static void set_scroll_region(struct wire *wire, int top, int bottom)
{
    wire->scroll_top = min_int(top, wire->pen.rows) - 1;
    wire->scroll_bottom =
        clamp_int(bottom ? bottom : wire->pen.rows, wire->scroll_top + 1, wire->pen.rows) - 1;
    move_to(wire, 0, 0);
}

/* Where a sequence leaves the cursor. */
static struct point destination(struct point at, const struct sequence *sequence)
{
    int count = max_int(sequence->fields[0][0], 1);
    switch (sequence->final) {
    case 'H':
        return (struct point){sequence->fields[1][0] - 1, count - 1};
    case 'G':
        return (struct point){count - 1, at.y};
    case 'd':
        return (struct point){at.x, count - 1};
    case 'A':
    case 'B':
        return (struct point){at.x, at.y + (sequence->final == 'B' ? count : -count)};
    case 'C':
    case 'D':
        return (struct point){at.x + (sequence->final == 'C' ? count : -count), at.y};
    case 'Z':
        return (struct point){(at.x - 1) / TAB_STOP * TAB_STOP, at.y};
    case 'L':
    case 'M':
        return (struct point){0, at.y};
    default:
        return at;
    }
}

/* Modes, which the tty has set for itself, are dropped with anything else that is not here. */
static void obey(struct wire *wire, const struct sequence *sequence)
{
    uint8_t final = sequence->final;
    int first = sequence->fields[0][0];
    int count = max_int(first, 1);
    if (sequence->leader)
        return;
    struct point at = destination(wire->cursor, sequence);
    move_to(wire, at.x, at.y);
    if (final == 'm')
        set_colours(wire, sequence);
    else if (final == 'b')
        put(wire, wire->last.glyph, count);
    else if (final == 'X')
        erase_cells(wire, at.x, at.y, count);
    else if (final == 'K')
        erase_cells(wire, first ? 0 : at.x, at.y, first == 1 ? at.x + 1 : wire->pen.columns);
    else if (final == 'J')
        erase_screen(wire, first == 2);
    else if (final == 'r')
        set_scroll_region(wire, count, sequence->fields[1][0]);
    else if (final == 'S' || final == 'T')
        scroll_rows(wire, wire->scroll_top, final == 'S' ? count : -count);
    else if (final == 'M' || final == 'L')
        scroll_rows(wire, at.y, final == 'M' ? count : -count);
}

static void index_row(struct wire *wire, int direction)
{
    if (wire->cursor.y == (direction > 0 ? wire->scroll_bottom : wire->scroll_top))
        scroll_rows(wire, wire->scroll_top, direction);
    else
        move_to(wire, wire->cursor.x, wire->cursor.y + direction);
}

/* Returns how many bytes after the ESC it used. */
static int pass_escape(struct wire *wire, const uint8_t *bytes, int length)
{
    if (bytes[0] == '[') {
        struct sequence sequence;
        int used = sequence_read(&sequence, bytes + 1, length - 1);
        obey(wire, &sequence);
        return used < 0 ? length : 1 + used;
    }
    if (bytes[0] == 'M')
        index_row(wire, -1);
    else if (bytes[0] == '7')
        wire->saved_cursor = wire->cursor;
    else if (bytes[0] == '8')
        wire->cursor = wire->saved_cursor;
    return bytes[0] == '(' ? 2 : 1;
}

static void pass_character(struct wire *wire, uint8_t character)
{
    if (character == '\n')
        index_row(wire, 1);
    else if (character == '\r' || character == '\b')
        move_to(wire, character == '\r' ? 0 : wire->cursor.x - 1, wire->cursor.y);
    else if (character == '\t')
        move_to(wire, (wire->cursor.x / TAB_STOP + 1) * TAB_STOP, wire->cursor.y);
    else if (character >= ' ' && character <= '~')
        put(wire, dialect_read(character), 1);
}

void wire_pass(struct wire *wire, const uint8_t *bytes, int length)
{
    for (int at = 0; at < length;) {
        if (bytes[at] == SEQUENCE_ESCAPE && at + 1 < length)
            at += 1 + pass_escape(wire, bytes + at + 1, length - at - 1);
        else
            pass_character(wire, bytes[at++]);
    }
    send_marks(wire);
}

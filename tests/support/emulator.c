#include "support/emulator.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

struct emulator emulator_make(int columns, int rows)
{
    struct emulator emulator = {.term = vterm_new(rows, columns), .size = {columns, rows}};
    vterm_set_utf8(emulator.term, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(emulator.term), 1);
    vterm_screen_reset(vterm_obtain_screen(emulator.term), 1);
    return emulator;
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->term);
    free(emulator->text);
    buffer_free(&emulator->held);
}

void emulator_resize(struct emulator *emulator, int columns, int rows)
{
    emulator->size = (struct point){columns, rows};
    vterm_set_size(emulator->term, rows, columns);
}

void emulator_feed(struct emulator *emulator, const uint8_t *bytes, int length)
{
    struct buffer *held = &emulator->held;
    buffer_add(held, bytes, length);
    int whole = held->length;
    if (whole >= 1 && held->bytes[whole - 1] >= 0xC0)
        whole -= 1;
    else if (whole >= 2 && held->bytes[whole - 2] >= 0xE0)
        whole -= 2;
    vterm_input_write(emulator->term, (const char *)held->bytes, (size_t)whole);
    buffer_drop_front(held, whole);
}

static uint32_t colour_of(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return EMULATOR_DEFAULT + VTERM_COLOR_IS_DEFAULT_FG(colour);
    if (VTERM_COLOR_IS_INDEXED(colour))
        return EMULATOR_INDEXED + colour->indexed.idx;
    return (uint32_t)(colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue);
}

struct look emulator_look_of(uint32_t glyph, uint32_t ink, uint32_t paper)
{
    if (glyph <= ' ' || glyph == UINT32_MAX)
        return (struct look){0, paper, paper};
    if (glyph == U'▀' || glyph == U'▄' || glyph == U'█')
        return (struct look){0, glyph == U'▄' ? paper : ink, glyph == U'▀' ? paper : ink};
    return (struct look){glyph, ink, paper};
}

struct look emulator_look(const struct emulator *emulator, int column, int row)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->term), (VTermPos){row, column}, &cell);
    return emulator_look_of(cell.chars[0], colour_of(&cell.fg), colour_of(&cell.bg));
}

void emulator_letter(const struct emulator *emulator, int column, int row,
                     char letter[TEXT_CLUSTER_CAPACITY])
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(emulator->term), (VTermPos){row, column}, &cell);
    bool is_letter = emulator_look_of(cell.chars[0], 0, 0).letter;
    *letter = '\0';
    for (int i = 0; is_letter && i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++)
        letter += text_encode(letter, cell.chars[i]);
}

const char *emulator_text(struct emulator *emulator)
{
    struct point size = emulator->size;
    char *to = emulator->text =
        memory_resize(emulator->text, (size_t)(4 * size.x + 1) * (size_t)size.y + 1, 1);
    for (int row = 0; row < size.y; row++) {
        for (int column = 0; column < size.x; column++) {
            uint32_t letter = emulator_look(emulator, column, row).letter;
            to += text_encode(to, letter ? letter : ' ');
        }
        *to++ = '\n';
    }
    *to = '\0';
    return emulator->text;
}

/* Films both autopilots at 80x24, side by side, as an animated PNG. Usage: animate FILE */
#include "base/memory.h"
#include "support/sandbox.h"
#include "support/studio.h"

#include <ctype.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    COLUMNS = 80,
    ROWS = 24,
    DOT = 5, /* a half block's side */
    GAP = 10,
    WIDTH = 2 * COLUMNS * DOT + GAP,
    HEIGHT = 2 * ROWS * DOT,
    STRIDE = WIDTH + 1, /* each row begins with its filter */
    FRAMES = 200,
    TICKS_PER_FRAME = 3,
    FIRST_TICKS = 100,
};

/* A terminal brings its own font. This one is 3x5: an octal digit for each row. */
static const char font_letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-+!";
static const int font[] = {
    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717,
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
    055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222,
    055557, 055552, 055775, 055255, 055222, 071247, 000700, 002720, 022202,
};

static bool letter_has_dot(uint32_t letter, int x, int y)
{
    const char *found = letter < 128 ? strchr(font_letters, toupper((int)letter)) : NULL;
    return found && x >= 1 && x <= 3 && y >= 3 && y <= 7 &&
           font[found - font_letters] >> (3 * (7 - y) + 3 - x) & 1;
}

static void film(uint8_t *frame, struct studio *studio, int left)
{
    const struct picture *picture = studio_draw(studio);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < COLUMNS * DOT; x++) {
            struct cell cell = picture_row(picture, y / (2 * DOT))[x / DOT];
            int half =
                cell.letter ? !letter_has_dot(cell.letter, x % DOT, y % (2 * DOT)) : y / DOT % 2;
            frame[y * STRIDE + 1 + left + x] = studio->palette[cell.half[half]].of_256;
        }
}

static void write_words(png_structp png, const char *name, const uint32_t *words, int count,
                        const uint8_t *rest, size_t length)
{
    png_write_chunk_start(png, (png_const_bytep)name, (png_uint_32)(4 * (size_t)count + length));
    for (int i = 0; i < count; i++) {
        png_byte bytes[4];
        png_save_uint_32(bytes, words[i]);
        png_write_chunk_data(png, bytes, sizeof bytes);
    }
    png_write_chunk_data(png, rest, length);
    png_write_chunk_end(png);
}

/* Pixels that have not changed become index 0, which is clear. */
static void write_frame(png_structp png, uint32_t number, const uint8_t *frame, uint8_t *previous)
{
    static uint8_t changes[STRIDE * HEIGHT];
    static uint8_t packed[2 * sizeof changes];
    for (size_t i = 0; i < sizeof changes; i++)
        changes[i] = frame[i] == previous[i] ? 0 : frame[i];
    memcpy(previous, frame, sizeof changes);
    uLongf length = sizeof packed;
    MUST(compress2(packed, &length, changes, sizeof changes, Z_BEST_COMPRESSION) == Z_OK);
    const uint32_t control[] = {
        number ? 2 * number - 1 : 0, WIDTH, HEIGHT, 0, 0, TICKS_PER_FRAME << 16 | TICKS_PER_SECOND};
    write_words(png, "fcTL", control, COUNT_OF(control), (const uint8_t[]){0, 1},
                2); /* kept, and drawn over */
    write_words(png, number ? "fdAT" : "IDAT", &(uint32_t){2 * number}, number > 0, packed, length);
}

static png_structp begin_png(FILE *file, png_infop *info)
{
    png_color palette[XTERM_COLOURS];
    for (int i = 0; i < XTERM_COLOURS; i++) {
        uint32_t rgb = colour_from_xterm(i);
        palette[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    *info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, *info, WIDTH, HEIGHT, 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, *info, palette, XTERM_COLOURS);
    png_set_tRNS(png, *info, (const png_byte[]){0}, 1, NULL);
    png_write_info(png, *info);
    write_words(png, "acTL", (const uint32_t[]){FRAMES, 0}, 2, NULL, 0);
    return png;
}

int main(int argc, char **argv)
{
    static uint8_t frame[STRIDE * HEIGHT];
    static uint8_t previous[STRIDE * HEIGHT];
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : NULL;
    MUST(file);
    png_infop info = NULL;
    png_structp png = begin_png(file, &info);
    struct studio *games[] = {studio_demo(COLUMNS, ROWS, GAME_GIRDERS, NULL, 5),
                              studio_demo(COLUMNS, ROWS, GAME_HILLS, NULL, 4)};
    for (uint32_t number = 0; number < FRAMES; number++) {
        for (int i = 0; i < COUNT_OF(games); i++) {
            for (int tick = 0; tick < (number ? TICKS_PER_FRAME : FIRST_TICKS); tick++)
                studio_tick(games[i]);
            film(frame, games[i], i * (COLUMNS * DOT + GAP));
        }
        write_frame(png, number, frame, previous);
    }
    write_words(png, "IEND", NULL, 0, NULL, 0);
    png_destroy_write_struct(&png, &info);
    studio_close(games[0]);
    studio_close(games[1]);
    return fclose(file) != 0;
}

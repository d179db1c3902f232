#include "support/painting.h"

#include "base/memory.h"
#include "stage/interpret.h"
#include "support/sandbox.h"

#include <png.h>
#include <stdlib.h>

void painting_add(struct image *image, struct box box, enum paint paint)
{
    image_fill(image, box, legend[paint].rgb);
}

void painting_mark(struct image *image, int x, int y, enum paint paint)
{
    painting_add(image, (struct box){x - 1, y - 1, 3, 3}, paint);
}

void painting_ladder(struct image *image, int x, int top, int bottom)
{
    for (int y = top; y < bottom; y++)
        for (int i = 0; i < 8; i++)
            if ((i == 0 || i == 7 || y % 4 == 1) && image_row(image, y)[x + i] == 0)
                image_row(image, y)[x + i] = legend[PAINT_LADDER].rgb;
}

void painting_ramp(struct image *image, int left, int right, int y, int slope)
{
    for (int x = left; x < right; x += 16, y += slope)
        painting_add(image, (struct box){x, y, min_int(16, right - x), 8}, PAINT_GIRDER);
}

struct image painting_zigzag(int width, int height)
{
    struct image image = image_make(width, height);
    int rise = (width - 16) / 32;
    int gap = 26 + 2 * rise;
    int floors = (height - 40 - rise) / gap;
    painting_ramp(&image, 0, width, height - 8, 0);
    for (int floor = 1; floor <= floors; floor++) {
        int y = height - 8 - floor * gap + rise / 2;
        if (floor % 2)
            painting_ramp(&image, 0, width - 16, y - rise, 1);
        else
            painting_ramp(&image, 16, width, y + rise, -1);
    }
    for (int floor = 1; floor <= floors; floor++) {
        int x = floor % 2 ? width - 48 : 48;
        int y = height - 8 - floor * gap + rise / 2;
        while (image_row(&image, y)[x] == 0)
            y++;
        int bottom = y + 9;
        while (image_row(&image, bottom)[x] == 0)
            bottom++;
        painting_ladder(&image, x, y, bottom);
    }
    return image;
}

struct image painting_two_floors(void)
{
    struct image image = image_make(224, 128);
    painting_ramp(&image, 0, 224, 120, 0);
    painting_ramp(&image, 0, 224, 88, 0);
    painting_ladder(&image, 116, 96, 120);
    painting_mark(&image, 30, 112, PAINT_START);
    painting_mark(&image, 60, 80, PAINT_GOAL);
    return image;
}

struct stage painting_stage(struct image image)
{
    struct stage stage;
    struct error error;
    if (!interpret_image(&stage, &image, &error))
        sandbox_fail(__FILE__, __LINE__, error.message);
    image_free(&image);
    return stage;
}

struct colour_table {
    png_color colours[256];
    png_byte alphas[256];
    uint32_t pixels[256];
    int count;
};

static png_byte index_in(struct colour_table *table, uint32_t pixel, uint32_t rgb)
{
    int index = 0;
    while (index < table->count && table->pixels[index] != pixel)
        index++;
    table->count = max_int(table->count, index + 1);
    table->pixels[index] = pixel;
    table->colours[index] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    table->alphas[index] = pixel == IMAGE_CLEAR ? 0 : 255;
    return (png_byte)index;
}

/* A clear pixel keeps a girder's colour, as some programs leave it. */
static png_bytep encode_row(const struct image *image, int y, struct saving saving,
                            struct colour_table *table)
{
    png_bytep row = memory_zeroed((size_t)image->width, 8);
    png_bytep to = row;
    for (int x = 0; x < image->width; x++) {
        uint32_t pixel = image_row(image, y)[x];
        uint32_t rgb = pixel == IMAGE_CLEAR ? legend[PAINT_GIRDER].rgb : pixel;
        uint32_t rgba = rgb << 8 | (pixel == IMAGE_CLEAR ? 0 : 255);
        if (saving.colour_type == PNG_COLOR_TYPE_PALETTE) {
            *to++ = index_in(table, pixel, rgb);
            continue;
        }
        int step = saving.bit_depth / 8;
        for (int i = 0; i < (saving.colour_type == PNG_COLOR_TYPE_RGBA ? 4 : 3) * step; i++)
            *to++ = (png_byte)(rgba >> (24 - i / step * 8));
    }
    return row;
}

void painting_save_as(const struct image *image, const char *path, struct saving saving)
{
    struct colour_table table = {0};
    png_bytepp rows = memory_zeroed((size_t)image->height, sizeof *rows);
    for (int y = 0; y < image->height; y++)
        rows[y] = encode_row(image, y, saving, &table);
    sandbox_write_text(path, "");
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, saving.bit_depth,
                 saving.colour_type, saving.is_interlaced, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (table.count > 0) {
        png_set_PLTE(png, info, table.colours, table.count);
        png_set_tRNS(png, info, table.alphas, table.count, NULL);
    }
    if (saving.has_gamma)
        png_set_gAMA(png, info, 1.0);
    if (saving.profile)
        png_set_iCCP(png, info, "profile", 0, saving.profile, saving.profile_length);
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    for (int y = 0; y < image->height; y++)
        free(rows[y]);
    free(rows);
}

void painting_save(struct image image, const char *path)
{
    painting_save_as(
        &image, path,
        (struct saving){PNG_COLOR_TYPE_RGBA, 8, .is_interlaced = false, .has_gamma = false});
    image_free(&image);
}

#include "stage/image.h"

#include "base/files.h"
#include "base/memory.h"
#include "stage/profile.h"

#include <errno.h>
#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8, MOST_CHUNK_BYTES = 4 << 20, LABEL_WITHIN_BYTES = 128 };

static const char SOFTWARE_KEY[] = "Software";
static const png_byte WANTED_CHUNKS[][5] = {"iCCP", "gAMA", "cHRM"};

/* What people most often save under a .png name. */
static const struct {
    const char *start, *format;
} other_formats[] = {
    {"\xFF\xD8\xFF", "JPEG"}, {"GIF8", "GIF"},       {"BM", "BMP"},   {"RIFF", "WebP"},
    {"gimp xcf", "GIMP"},     {"8BPS", "Photoshop"}, {"II*", "TIFF"},
};

struct image image_make(int width, int height)
{
    return (struct image){.width = width,
                          .height = height,
                          .pixels =
                              memory_zeroed((size_t)width * (size_t)height, sizeof(uint32_t))};
}

void image_fill(struct image *image, struct box box, uint32_t rgb)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, image->height); y++)
        for (int x = max_int(box.x, 0); x < min_int(box.x + box.width, image->width); x++)
            image_row(image, y)[x] = rgb;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

static bool read_signature(FILE *file, struct error *error)
{
    png_byte start[SIGNATURE_BYTES] = {0};
    size_t length = fread(start, 1, sizeof start, file);
    if (length == 0)
        return error_set(error, "the file is empty");
    if (png_sig_cmp(start, 0, length) == 0)
        return true;
    for (int i = 0; i < COUNT_OF(other_formats); i++)
        if (memcmp(start, other_formats[i].start, strlen(other_formats[i].start)) == 0)
            return error_set(error, "a %s file, not a PNG; export it as PNG",
                             other_formats[i].format);
    return error_set(error, "not a PNG file");
}

static void on_error(png_structp png, png_const_charp message)
{
    if (feof((FILE *)png_get_io_ptr(png)))
        error_set(png_get_error_ptr(png), "the PNG file is cut off");
    else
        error_set(png_get_error_ptr(png), "the PNG file is damaged (%s)", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void pack_pixels(struct image *image)
{
    uint32_t *end = image_row(image, image->height);
    for (uint32_t *pixel = image->pixels; pixel < end; pixel++) {
        const uint8_t *rgba = (const uint8_t *)pixel;
        uint32_t rgb = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        *pixel = rgba[3] >= 128 ? rgb : rgba[3] >= 64 ? IMAGE_FAINT | rgb : IMAGE_CLEAR;
    }
}

static struct profile profile_of(png_structp png, png_infop info)
{
    struct profile profile = {0};
    png_charp name = NULL;
    png_bytep bytes = NULL;
    if (png_get_iCCP(png, info, &name, &(int){0}, &bytes, &profile.length))
        profile.bytes = bytes;
    png_get_gAMA(png, info, &profile.gamma);
    profile.has_primaries =
        png_get_cHRM(png, info, &profile.white.x, &profile.white.y, &profile.red.x, &profile.red.y,
                     &profile.green.x, &profile.green.y, &profile.blue.x, &profile.blue.y);
    return profile;
}

/* libpng's simplified interface would apply gamma, and so move colours out of the legend. */
static bool decode(png_structp png, png_infop info, struct image *image, struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep)WANTED_CHUNKS,
                                COUNT_OF(WANTED_CHUNKS));
    png_set_chunk_malloc_max(png, MOST_CHUNK_BYTES);
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if ((uint64_t)width * height > IMAGE_MOST_PIXELS)
        return error_set(error, "too large: %ux%u, and the most is 16 million pixels", width,
                         height);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *image = image_make((int)width, (int)height);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++)
            png_read_row(png, (png_bytep)image_row(image, y), NULL);
    png_read_end(png, NULL);
    pack_pixels(image);
    profile_undo(profile_of(png, info), image->pixels, image->width * image->height, image->profile,
                 sizeof image->profile);
    return true;
}

bool image_read(struct image *image, FILE *file, struct error *error)
{
    *image = (struct image){0};
    if (!read_signature(file, error))
        return false;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    bool decoded =
        info ? decode(png, info, image, error) : error_set(error, "libpng did not start");
    png_destroy_read_struct(&png, &info, NULL);
    if (!decoded)
        image_free(image);
    return decoded;
}

static void on_write_error(png_structp png, png_const_charp message)
{
    error_set(png_get_error_ptr(png), "%s",
              ferror((FILE *)png_get_io_ptr(png)) ? strerror(errno) : message);
    png_longjmp(png, 1);
}

static void write_rows(png_structp png, const struct image *image, png_bytep row)
{
    for (int y = 0; y < image->height; y++) {
        png_bytep to = row;
        for (int x = 0; x < image->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = (png_byte)(image_row(image, y)[x] >> shift);
        png_write_row(png, row);
    }
}

static bool encode(png_structp png, png_infop info, const struct image *image, const char *software,
                   png_bytep row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_text label = {.compression = PNG_TEXT_COMPRESSION_NONE,
                      .key = (png_charp)SOFTWARE_KEY,
                      .text = (png_charp)software};
    png_set_text(png, info, &label, 1);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours gain nothing from filters */
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    write_rows(png, image, row);
    png_write_end(png, NULL);
    return true;
}

bool image_was_written_by(const char *path, const char *software)
{
    char start[LABEL_WITHIN_BYTES];
    FILE *file = files_open_to_read(path, LONG_MAX / 2, &(struct error){0});
    size_t length = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    return memmem(start, length, software, strlen(software)) != NULL;
}

bool image_write(const struct image *image, FILE *file, const char *software, struct error *error)
{
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_write_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_bytep row = memory_zeroed((size_t)image->width, 3);
    png_init_io(png, file);
    bool written =
        info ? encode(png, info, image, software, row) : error_set(error, "libpng did not start");
    png_destroy_write_struct(&png, &info);
    free(row);
    return written && (fflush(file) == 0 || error_set(error, "%s", strerror(errno)));
}

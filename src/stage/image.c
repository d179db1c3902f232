#include "stage/image.h"

#include "base/memory.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_BYTES = 8 };

/* What people most often save under a .png name. */
static const struct {
    const char *start, *format;
} other_formats[] = {
    {"\xFF\xD8\xFF", "JPEG"}, {"GIF8", "GIF"},       {"BM", "BMP"},   {"RIFF", "WebP"},
    {"gimp xcf", "GIMP"},     {"8BPS", "Photoshop"}, {"II*", "TIFF"},
};

struct image image_make(int width, int height)
{
    return (struct image){width, height,
                          memory_zeroed((size_t)width * (size_t)height, sizeof(uint32_t))};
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

uint64_t image_peek_pixels(FILE *file)
{
    enum { WIDTH_AT = 16, HEIGHT_AT = 20 };
    png_byte start[HEIGHT_AT + 4];
    if (fread(start, 1, sizeof start, file) < sizeof start ||
        png_sig_cmp(start, 0, SIGNATURE_BYTES) != 0)
        return 0;
    return (uint64_t)png_get_uint_32(start + WIDTH_AT) * png_get_uint_32(start + HEIGHT_AT);
}

static void on_error(png_structp png, png_const_charp message)
{
    if (feof(png_get_io_ptr(png)))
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
        *pixel = rgba[3] < 128 ? IMAGE_CLEAR : (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    }
}

/* libpng's simplified interface would apply gamma, and so move colours out of the legend. */
static bool decode(png_structp png, png_infop info, struct image *image, struct error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_sig_bytes(png, SIGNATURE_BYTES);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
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

#include "stage/tmx_data.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { TILE_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool tmx_data_take_number(const char **text, const char *end, uint32_t *tile)
{
    uint64_t number = 0;
    const char *start = *text;
    for (; *text < end && **text >= '0' && **text <= '9' && number <= UINT32_MAX; ++*text)
        number = number * 10 + (uint64_t)(**text - '0');
    *tile = (uint32_t)number;
    return *text > start && number <= UINT32_MAX;
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/* Each reader returns how many tiles it found, up to one more than `count`; or -1. */
static int read_csv(uint32_t *tiles, int count, const struct element *data)
{
    const char *text = (const char *)data->text.bytes;
    const char *end = text ? text + data->text.length : NULL;
    int found = 0;
    while (text < end && found <= count) {
        uint32_t tile = 0;
        if (is_space(*text) || *text == ',')
            text++;
        else if (!tmx_data_take_number(&text, end, &tile))
            return -1;
        else if (found++ < count)
            tiles[found - 1] = tile;
    }
    return found;
}

static int read_elements(uint32_t *tiles, int count, const struct element *data)
{
    int found = 0;
    for (const struct element *tile = data->first_child; tile && found <= count;
         tile = tile->next) {
        const char *text = xml_text(tile, "gid", "0");
        if (found++ < count && !tmx_data_take_number(&text, text + strlen(text), &tiles[found - 1]))
            return -1;
    }
    return found;
}

static bool decode_base64(struct buffer *bytes, const struct buffer *text)
{
    uint8_t *to = buffer_room(bytes, text->length);
    uint32_t bits = 0;
    for (int i = 0, bit_count = 0; i < text->length && text->bytes[i] != '='; i++) {
        const char *digit = memchr(BASE64, text->bytes[i], sizeof BASE64 - 1);
        if (!digit && !is_space((char)text->bytes[i]))
            return false;
        bits = digit ? bits << 6 | (uint32_t)(digit - BASE64) : bits;
        bit_count += digit ? 6 : 0;
        if (bit_count >= 8)
            to[bytes->length++] = (uint8_t)(bits >> (bit_count -= 8));
    }
    return true;
}

/* Never unpacks more than `most` bytes, whatever the data would expand to. */
static bool unpack(struct buffer *bytes, int most)
{
    struct buffer plain = {0};
    z_stream stream = {.next_in = bytes->bytes,
                       .avail_in = (uInt)bytes->length,
                       .next_out = buffer_room(&plain, most),
                       .avail_out = (uInt)most};
    bool is_unpacked = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                       (inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0);
    inflateEnd(&stream);
    plain.length = most - (int)stream.avail_out;
    buffer_free(bytes);
    *bytes = plain;
    return is_unpacked;
}

static int read_base64(uint32_t *tiles, int count, const struct element *data, bool is_packed)
{
    struct buffer bytes = {0};
    bool is_read = decode_base64(&bytes, &data->text) &&
                   (!is_packed || unpack(&bytes, (count + 1) * TILE_BYTES));
    int found = is_read ? bytes.length / TILE_BYTES : -1;
    for (int i = 0; i < found && i < count; i++) {
        tiles[i] = 0;
        for (int byte = 0; byte < TILE_BYTES; byte++)
            tiles[i] |= (uint32_t)bytes.bytes[i * TILE_BYTES + byte] << 8 * byte;
    }
    buffer_free(&bytes);
    return found;
}

bool tmx_data_read(uint32_t *tiles, int count, const struct element *data, struct error *error)
{
    const char *encoding = xml_text(data, "encoding", "");
    const char *compression = xml_text(data, "compression", "");
    bool is_csv = strcmp(encoding, "csv") == 0;
    bool is_base64 = strcmp(encoding, "base64") == 0;
    bool is_packed = strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0;
    if ((*encoding && !is_csv && !is_base64) || (*compression && !is_packed))
        return xml_fail(data, error,
                        "the layer format %.20s is not supported; in Tiled's Map Properties choose "
                        "CSV, or Base64 with zlib or gzip",
                        *compression && !is_packed ? compression : encoding);
    int found = is_csv      ? read_csv(tiles, count, data)
                : is_base64 ? read_base64(tiles, count, data, is_packed)
                            : read_elements(tiles, count, data);
    if (found < 0)
        return xml_fail(data, error, "the layer's tiles are damaged");
    return found == count || xml_fail(data, error, "the layer has %s tiles than the map's %d",
                                      found < count ? "fewer" : "more", count);
}

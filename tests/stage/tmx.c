#include "stage/stage_file.h"
#include "stage/tileset.h"
#include "support/check.h"
#include "support/painting.h"

#include <zlib.h>

SUITE(tmx);

static struct error error;

/* A floor with a ladder, a start and a goal above it, in a map of 4x4. */
static const uint32_t tiles[16] = {0, 0, 0, 0, 0, 4, 0, 0, 0, 3, 0, 2, 1, 1, 1, 1};
static const char CSV[] = "<data encoding='csv'>0,0,0,0,\n0,4,0,0,\n0,3,0,2,\n1,1,1,1\n</data>";
static const char TILESET[] =
    "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>";
static const enum paint paints[] = {PAINT_GIRDER, PAINT_LADDER, PAINT_START, PAINT_GOAL};

static void save_sheet(const char *path, int size, int margin, int spacing)
{
    struct image sheet =
        image_make(2 * margin + 2 * size + spacing, 2 * margin + 2 * size + spacing);
    image_fill(&sheet, (struct box){0, 0, sheet.width, sheet.height}, 0xC2410C);
    for (int i = 0; i < 4; i++)
        painting_add(&sheet,
                     (struct box){margin + i % 2 * (size + spacing),
                                  margin + i / 2 * (size + spacing), size, size},
                     paints[i]);
    painting_save(sheet, path);
}

static void write_map(const char *attributes, const char *tilesets, const char *layers)
{
    save_sheet("sheet.png", 8, 0, 0);
    sandbox_write_text(
        "map.tmx",
        sandbox_format("<?xml version='1.0'?>\n<map width='4' height='4' %s>\n%s\n%s</map>",
                       attributes ? attributes : "tilewidth='8' tileheight='8'", tilesets, layers));
}

/* 0, with `error`, if it does not load. */
static uint32_t hash_of(const char *path)
{
    struct stage stage;
    struct sources sources = {0};
    uint32_t hash = stage_file_load(&stage, path, &sources, &error) ? stage.hash : 0;
    stage_free(&stage);
    sources_free(&sources);
    return hash;
}

static uint32_t painted_hash(int size)
{
    struct image image = image_make(4 * size, 4 * size);
    for (int i = 0; i < 16; i++)
        if (tiles[i])
            painting_add(&image, (struct box){i % 4 * size, i / 4 * size, size, size},
                         paints[tiles[i] - 1]);
    image.is_true_size = true;
    struct stage stage = painting_stage(image);
    uint32_t hash = stage.hash;
    stage_free(&stage);
    return hash;
}

static void assert_is_the_map(const char *tilesets, const char *layers)
{
    write_map(NULL, tilesets, layers);
    cr_assert(hash_of("map.tmx") == painted_hash(8), "%s%s: %s", tilesets, layers, error.message);
}

static const char *layer_of(const char *data)
{
    return sandbox_format("<layer>%s</layer>", data);
}

/* `window_bits` is zlib's, or 0 for no compression. `copies` of the tiles are stored. */
static const char *base64_layer(const char *compression, int window_bits, int copies)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t plain[64] = {0};
    uint8_t packed[4096] = {0};
    char text[2 * sizeof packed] = "";
    for (size_t i = 0; i < 16; i++)
        packed[4 * i] = plain[4 * i] = (uint8_t)tiles[i];
    z_stream stream = {
        .next_out = packed, .avail_out = sizeof packed - 1, .total_out = sizeof plain};
    if (window_bits) {
        deflateInit2(&stream, 9, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY);
        for (int i = 1; i <= copies; i++) {
            stream.next_in = plain;
            stream.avail_in = sizeof plain;
            deflate(&stream, i == copies ? Z_FINISH : Z_NO_FLUSH);
        }
        deflateEnd(&stream);
    }
    for (size_t bit = 0; bit < 8 * stream.total_out; bit += 6)
        text[bit / 6] = digits[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    return layer_of(
        sandbox_format("<data encoding='base64' %s>\r\n   %s==\r\n</data>", compression, text));
}

Test(tmx, every_way_of_storing_a_layer_gives_the_same_grid)
{
    assert_is_the_map(TILESET, layer_of(CSV));
    assert_is_the_map(TILESET, base64_layer("", 0, 1));
    assert_is_the_map(TILESET, base64_layer("compression='zlib'", MAX_WBITS, 1));
    assert_is_the_map(TILESET, base64_layer("compression='gzip'", MAX_WBITS + 16, 1));
    assert_is_the_map(
        TILESET,
        layer_of("<data><tile/><tile/><tile/><tile/><tile/><tile gid='4'/><tile/><tile/><tile/>"
                 "<tile gid='3'/><tile/><tile gid='2'/><tile gid='1'/><tile gid='1'/><tile "
                 "gid='1'/><tile gid='2147483649'/></data>"));
}

Test(tmx, layers_groups_and_objects_add_up_and_hidden_ones_are_left_out)
{
    assert_is_the_map(TILESET,
                      "<layer><data encoding='csv'>0,0,0,0,0,0,0,0,0,0,0,2,1,1,1,1</data></layer>"
                      "<group offsetx='8'><group offsety='16'><layer offsetx='-8'><data "
                      "encoding='csv'>0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data>"
                      "</layer></group><objectgroup><object gid='4' x='0.2' y='16'/><object "
                      "visible='0'/></objectgroup></group>"
                      "<group visible='0'><layer><data "
                      "encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer></group>");
}

Test(tmx, tilesets_may_be_in_files_spaced_out_several_or_made_of_single_images)
{
    save_sheet("sets/spaced.png", 8, 2, 3);
    sandbox_write_text("sets/own.tsx", "<tileset tilewidth='8' tileheight='8' margin='2' "
                                       "spacing='3'><image source='spaced.png'/></tileset>");
    assert_is_the_map("<tileset firstgid='1' source='sets/own.tsx'/>", layer_of(CSV));
    struct image goal = image_make(8, 8);
    painting_add(&goal, (struct box){0, 0, 8, 8}, PAINT_GOAL);
    painting_save(goal, "goal.png");
    assert_is_the_map(
        sandbox_format(
            "%s<tileset firstgid='100'><tile id='7'><image source='goal.png'/></tile></tileset>",
            TILESET),
        layer_of("<data encoding='csv'>0,0,0,0,0,107,0,0,0,3,0,2,1,1,1,1</data>"));
}

Test(tmx, a_map_plays_at_its_own_tile_size_and_so_does_its_export)
{
    save_sheet("map.tiles.png", 32, 0, 0);
    write_map("tilewidth='32' tileheight='32'",
              "<tileset firstgid='1' tilewidth='32' tileheight='32'><image "
              "source='map.tiles.png'/></tileset>",
              layer_of(CSV));
    assert_is(hash_of("map.tmx"), painted_hash(32));
    sandbox_write_text("map.csv", "-1,-1,-1,-1\n-1,3,-1,-1\n-1,2,-1,1\n0,0,0,0\n");
    assert_is(hash_of("map.csv"), painted_hash(32));
    remove("map.tmx");
    assert_has(TUMBLEDOWN("check", "map.csv")->err, "their size cannot be known without its .tmx");
}

static void assert_refused(const char *attributes, const char *tilesets, const char *layers,
                           const char *cause)
{
    write_map(attributes, tilesets, layers);
    assert_is(hash_of("map.tmx"), 0);
    assert_has(error.message, "map.tmx: ");
    assert_has(error.message, cause);
}

Test(tmx, what_is_not_supported_is_refused_by_name)
{
    static const char *const layers[][2] = {
        {"<layer><data encoding='base64' compression='zstd'/></layer>",
         "line 4: the layer format zstd"},
        {"<layer tintcolor='#ff0000'/>", "a tint colour"},
        {"<layer><data encoding='csv'>1,2</data></layer>", "fewer tiles than the map's 16"},
        {"<layer><data encoding='csv'>1,x</data></layer>", "damaged"},
        {"<objectgroup><object gid='9'/></objectgroup>", "tile 9 is in none"},
        {"<objectgroup><object name='exit'><point/></object></objectgroup>",
         "object exit is a point"},
        {"<objectgroup><object id='3' gid='1' rotation='45'/></objectgroup>",
         "object 3 is rotated"},
        {"<objectgroup><object template='a.tx'/></objectgroup>", "template"},
        {"<objectgroup><object id='5' gid='1' x='90'/></objectgroup>",
         "object 5 lies outside the map"},
        {"<layer>", "not XML"},
    };
    for (int i = 0; i < COUNT_OF(layers); i++)
        assert_refused(NULL, TILESET, layers[i][0], layers[i][1]);
    assert_refused("orientation='isometric'", "", "", "isometric is not supported");
    assert_refused("infinite='1'", "", "", "an infinite map");
    assert_refused("tilewidth='4000' tileheight='4000'", "", "", "too large");
    assert_refused(NULL, "<tileset firstgid='1' source='a.tsj'/>", "", "a.tsj: a tileset in JSON");
    assert_refused(NULL, "<tileset firstgid='1' source='gone.tsx'/>", "", "gone.tsx: No such file");
    cr_assert(hash_of("map.json") == 0 && strstr(error.message, "save the map as .tmx"));
    sandbox_write_text("pasted.csv", "0,0,0,0,\n0,98,0,0,\n0,97,0,65,\n1,1,1,1\n");
    cr_assert(hash_of("pasted.csv") == 0 && strstr(error.message, "0 for an empty tile"));
}

static const char *repeated(const char *text, int times)
{
    static char all[1 << 13];
    for (size_t i = 0; i < (size_t)times; i++)
        memcpy(all + i * strlen(text), text, strlen(text) + 1);
    return all;
}

Test(tmx, what_nests_or_expands_past_its_limit_is_refused)
{
    assert_refused(NULL, "", repeated("<group>", XML_MOST_DEPTH), "nested too deeply");
    assert_refused(NULL, TILESET, base64_layer("compression='zlib'", MAX_WBITS, 10000),
                   "more tiles than");
    assert_refused(
        "tilewidth='1000' tileheight='1000'", TILESET,
        repeated("<objectgroup><object gid='1' y='5000' width='9999' height='9999'/></objectgroup>",
                 5),
        "too much to draw");
    sandbox_write_text("map.tmx",
                       "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><map>&b;</map>");
    cr_assert(hash_of("map.tmx") == 0 && strstr(error.message, "declares entities"));
}

Test(tmx, the_starter_map_can_be_won_and_its_tileset_names_the_legends_tiles)
{
    const struct outcome *outcome = TUMBLEDOWN("check", sandbox_source("levels/starter.tmx"));
    cr_assert(outcome->status == 0 && strstr(outcome->err, "barrels come") &&
              !strstr(outcome->err, "warning"));
    struct buffer tileset = sandbox_read(sandbox_source("levels/tiles.tsx"));
    struct image tiles;
    struct sources sources = {.origin = STAGE_SHIPPED};
    cr_assert(sources_read_image(&sources, "tiles.png", &tiles, &error));
    sources_free(&sources);
    int named = 0;
    for (const char *at = (const char *)tileset.bytes; (at = strstr(at, "<tile id=\"")); named++) {
        int id = (int)strtol(at + strlen("<tile id=\""), (char **)&at, 10);
        uint32_t rgb = image_row(&tiles, id / 8 * 8 + 4)[id % 8 * 8 + 4];
        int paint = 0;
        while (paint < PAINT_COUNT - 1 && legend[paint].rgb != rgb)
            paint++;
        const char *type = sandbox_format("\" type=\"%s\"", legend[paint].name);
        cr_expect(legend[paint].rgb == rgb && strncmp(at, type, strlen(type)) == 0, "tile %d", id);
    }
    assert_within(named, 18, PAINT_COUNT - 2);
    image_free(&tiles);
    buffer_free(&tileset);
}

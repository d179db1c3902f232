#include "fuzz/targets.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/guest_command.h"
#include "draw/status_bar.h"
#include "run/games.h"
#include "run/verify.h"
#include "stage/interpret.h"
#include "stage/tile_csv.h"
#include "stage/tmx.h"
#include "store/score_sheet.h"
#include "support/painting.h"
#include "support/sandbox.h"
#include "support/studio.h"
#include "term/wire.h"
#include "ui/config_file.h"
#include "ui/heat.h"

#include <stdlib.h>
#include <string.h>

static FILE *as_file(const uint8_t *bytes, size_t length)
{
    FILE *file = length ? fmemopen((void *)bytes, length, "rb") : fopen("/dev/null", "rb");
    MUST(file);
    return file;
}

static void fuzz_keys(const uint8_t *bytes, size_t length)
{
    struct input input = {.has_protocol = length % 2};
    struct bindings bindings = bindings_default();
    struct controls controls = {0};
    struct pacer pacer;
    micros_t now = 0;
    pacer_start(&pacer, now);
    for (int at = 0, count = 0; at < (int)length; at += count) {
        count = min_int(1 + bytes[at] % 23, (int)length - at);
        MUST(input_room(&input) >= count);
        input_feed(&input, bytes + at, count, now);
        now += MILLISECONDS(bytes[at + count - 1]);
        for (struct event event; input_next(&input, now, &event);) {
            controls_event(&controls, games_type((enum game_kind)(at % GAME_COUNT)), event,
                           bindings_actions(&bindings, event), now);
            controls_take_intent(&controls, now);
            if (event.kind == EVENT_STATUS || event.kind == EVENT_ATTRIBUTES)
                pacer_answered(&pacer, now,
                               event.kind == EVENT_STATUS ? QUERY_AFTER_FRAME : QUERY_BARE);
        }
        pacer_takes_bare_query(&pacer, now);
        if (pacer_next_frame(&pacer, now) <= now)
            pacer_takes_frame(&pacer, now, 1 + 9 * bytes[at]);
    }
}

static void fuzz_wire(const uint8_t *bytes, size_t length)
{
    struct buffer out = {0};
    struct wire wire = {.pen = {.out = &out,
                                .abilities = {length % 3 ? COLOURS_256 : COLOURS_24BIT, length % 5,
                                              length % 2, true, length % 7}}};
    wire.picture = &(struct picture){0};
    wire_resize(&wire, 1 + (int)(length % 41), 1 + (int)(length % 13));
    wire_pass(&wire, bytes, (int)length / 2);
    wire_pass(&wire, bytes + length / 2, (int)(length - length / 2));
    wire_free(&wire);
    buffer_free(&out);
}

/* Whatever makes a stage is then checked and played, which reaches most of the rules. */
static void try_stage(const struct image *image)
{
    struct stage stage;
    struct error error;
    if (image->width * image->height > 40000 || !interpret_image(&stage, image, &error))
        return;
    struct game *game =
        games_type(stage.game)->open(&stage, (struct game_setup){.lives = 1}, &error);
    struct verdict verdict = {0};
    for (int tick = 0; game && tick < 200; tick++)
        game->type->step(game, (buttons_t)(tick / 20 * 7 % 32));
    if (game) {
        game->type->judge(game, &verdict);
        game->type->close(game);
    }
    verdict_free(&verdict);
    stage_free(&stage);
}

/* A tile for each colour of the legend. */
static struct image paint_sheet(void)
{
    struct image sheet = image_make(TILE_PX * PAINT_COUNT, TILE_PX);
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        painting_add(&sheet, (struct box){paint * TILE_PX, paint % 2, TILE_PX, TILE_PX},
                     (enum paint)paint);
    return sheet;
}

static void fuzz_tiles(const uint8_t *bytes, size_t length)
{
    struct tileset tileset = {.sheet = paint_sheet(), .size = {TILE_PX, TILE_PX}};
    struct error error;
    struct image image;
    FILE *file = as_file(bytes, length);
    if (tile_csv_read(&image, file, &tileset, &error)) {
        try_stage(&image);
        image_free(&image);
    }
    fclose(file);
    tileset_free(&tileset);
}

/* What it draws is left to the other targets. */
static void fuzz_tmx(const uint8_t *bytes, size_t length)
{
    struct sources sources = {.origin = STAGE_ON_DISK};
    struct error error = {""};
    struct image image = {0};
    if (!sources_exist(&sources, "sheet.png"))
        painting_save(paint_sheet(), "sheet.png");
    sandbox_write("fuzzed.tmx", bytes, (int)length);
    MUST(tmx_read(&image, "fuzzed.tmx", &sources, &error) || error.message[0]);
    image_free(&image);
    sources_free(&sources);
}

/* The input is boxes to fill: a place, a size, a colour of the legend, and how far off that it is.
 */
static void fuzz_picture(const uint8_t *bytes, size_t length)
{
    struct image image = image_make(length % 7 ? 64 : 400, length % 7 ? 64 : 32);
    for (const uint8_t *box = bytes; box + 6 <= bytes + length; box += 6)
        image_fill(
            &image,
            (struct box){box[0] % 72 - 8, box[1] % 72 - 8, box[2] * box[2] / 128, box[3] % 64},
            box[4] > 250 ? IMAGE_CLEAR
                         : legend[box[4] % PAINT_COUNT].rgb ^ (box[5] / 2 * 0x010101U));
    try_stage(&image);
    image_free(&image);
}

static void fuzz_config(const uint8_t *bytes, size_t length)
{
    struct options options = options_default();
    struct error error;
    FILE *file = as_file(bytes, length);
    MUST(config_file_read(&options, file, &error) || error.message[0]);
    bindings_key_names(&options.bindings, false);
    fclose(file);
}

static void keep_entry(void *kept, const struct score_entry *entry)
{
    *(struct score_entry *)kept = *entry;
}

/* Whatever is read must survive being written and read again. */
static void check_entry(void *context, const struct score_entry *entry)
{
    char line[1024] = "";
    struct score_entry again = {0};
    FILE *file = fmemopen(line, sizeof line, "w+");
    score_sheet_print(file, entry);
    rewind(file);
    MUST(score_sheet_read(file, sizeof line, keep_entry, &again, context));
    fclose(file);
    MUST(!strpbrk(line, "\033\"") && !strstr(line, "\t=") && !strstr(line, "\t@"));
    MUST(again.score == entry->score && again.ended == entry->ended && again.seed == entry->seed &&
         strcmp(name_guard(again.player).text, name_guard(entry->player).text) == 0);
}

static void fuzz_scores(const uint8_t *bytes, size_t length)
{
    struct error error;
    struct error unused;
    FILE *file = as_file(bytes, length);
    MUST(score_sheet_read(file, (int)length + 1, check_entry, &unused, &error) || error.message[0]);
    fclose(file);
}

/* The input is plain chunks, each a kind, a count of ticks and a two-byte length. They are packed
 * here, since no fuzzer would get past the checksums. One of kind 0 is copied as it is. */
static void pack_replay(const uint8_t *bytes, size_t length)
{
    struct buffer out = {0};
    struct chunk_cursor cursor = chunk_write_signature(&out);
    for (int at = 0, count = 0; at + 4 <= (int)length; at += 4 + count) {
        count = min_int(bytes[at + 2] | bytes[at + 3] << 8, (int)length - at - 4);
        if (bytes[at] == 0)
            buffer_add(&out, bytes + at + 4, count);
        else
            chunk_write(&out, &cursor, (enum chunk_kind)bytes[at], bytes[at + 1],
                        &(struct buffer){(uint8_t *)bytes + at + 4, count, count});
    }
    sandbox_write("fuzzed.replay", out.bytes, out.length);
    buffer_free(&out);
}

static void fuzz_replay(const uint8_t *bytes, size_t length)
{
    static struct studio *studio;
    studio = studio ? studio : studio_open(48, 14, WORDS("--probes"));
    struct replay replay;
    struct error error;
    pack_replay(bytes, length);
    if (!replay_page_open(studio->session, "fuzzed.replay", NULL, &error))
        return;
    for (const char *key = "..9,5.0"; *key; key++) {
        studio_press(studio, (uint32_t)*key);
        studio_draw(studio);
    }
    studio_press(studio, 'm');
    MUST(replay_open(&replay, "fuzzed.replay", &error));
    verify_replay(&replay, &(bool){false}, &error);
    replay_close(&replay);
}

static void fuzz_command(const uint8_t *bytes, size_t length)
{
    struct options options = options_default();
    struct guest_limits limits = options.limits;
    struct guest_words words;
    struct error error = {""};
    char *line = memory_format("%.*s", (int)length, length ? (const char *)bytes : "");
    if (guest_command_read(&words, &options, line, &error))
        MUST(words.first <= words.count && !words.words[words.count]);
    else
        MUST(error.message[0]);
    MUST(!options.run.record[0] && !options.run.host[0] && !options.run.name[0] &&
         !options.run.replay_megabytes && !options.picture[0] && !options.listen[0] &&
         !options.user[0] && !options.reloads && !options.lists_all &&
         memcmp(&limits, &options.limits, sizeof limits) == 0);
    free(line);
}

/* The input is a rival's record, which a guest in the same room then races against and draws. */
static void fuzz_live(const uint8_t *bytes, size_t length)
{
    static struct studio *studio;
    static struct cup rival;
    struct buffer record = {(uint8_t *)bytes, (int)length, 0};
    struct codec codec = codec_reader(&record);
    struct whereabouts whereabouts = {0};
    struct error error;
    live_code_whereabouts(&codec, &whereabouts);
    MUST(codec.is_broken || (!strpbrk(whereabouts.run, "./") && !strpbrk(whereabouts.table, "./") &&
                             !strchr(whereabouts.name, '\033')));
    if (!studio) {
        studio = studio_open(48, 14, WORDS("--host=arcade", "--name=ada"));
        studio->session->now = SECONDS(1);
        MUST(cup_join(&rival, "arcade", "den", "bea", 0, &error) &&
             race_open(studio->session, "den", &error));
        studio_press(studio, SPECIAL_ENTER);
        studio->session->now += SECONDS(1);
        studio_tick(studio);
        studio_tick(studio);
    }
    struct heat *heat = race_heat(studio->session->top);
    struct racer own = heat->cup->own;
    slots_write(&rival.slots, &record);
    cup_update(heat->cup, studio->session->now);
    heat->cup->own = own;
    heat->cup->others[rival.seat].entered = own.plan;
    heat->cup->others[rival.seat].visit = 0;
    heat_tick(heat);
    studio_draw(studio);
}

const struct fuzz_target fuzz_targets[] = {
    {"keys", fuzz_keys},     {"wire", fuzz_wire},       {"tiles", fuzz_tiles},
    {"tmx", fuzz_tmx},       {"picture", fuzz_picture}, {"config", fuzz_config},
    {"scores", fuzz_scores}, {"replay", fuzz_replay},   {"command", fuzz_command},
    {"live", fuzz_live},
};
const int fuzz_target_count = COUNT_OF(fuzz_targets);

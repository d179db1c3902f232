#include "base/memory.h"
#include "bench/baseline.h"
#include "bench/bench.h"
#include "game/lands.h"
#include "support/link.h"
#include "support/sandbox.h"
#include "support/studio.h"

#include <string.h>

enum { FIRST_SEED = 9001, TICKS = 15 * TICKS_PER_SECOND };

struct scenario {
    enum game_kind game;
    const char *stage;
    int ahead, columns, rows, seeds;
    enum colours colours;
    bool is_ascii;
};

struct reel {
    struct studio *studio;
    struct screen *screen; /* NULL for the baseline */
    struct buffer out;
    long bytes, pictures, ticks;
    micros_t cpu, screen_cpu;
};

static int draw(void *context)
{
    struct reel *reel = context;
    const struct picture *picture = studio_draw(reel->studio);
    micros_t start = clock_cpu();
    reel->out.length = 0;
    if (reel->screen)
        screen_draw(reel->screen, picture, &reel->out);
    int bytes =
        reel->screen ? reel->out.length : (int)baseline_draw(picture, reel->studio->palette);
    reel->screen_cpu += clock_cpu() - start;
    reel->bytes += bytes;
    reel->pictures += bytes > 0;
    return bytes;
}

/* The first picture is not counted. */
static void roll(struct reel *reel, struct scenario scenario, int seed, bool is_baseline,
                 struct link *link)
{
    struct error error;
    struct studio *studio =
        studio_demo(scenario.columns, scenario.rows, scenario.game, scenario.stage, seed);
    if (scenario.ahead)
        studio_skip_ahead(studio, scenario.ahead);
    struct abilities abilities = {scenario.colours ? scenario.colours : COLOURS_256,
                                  !scenario.is_ascii, true, true, false};
    if (is_baseline)
        baseline_open(scenario.columns, scenario.rows);
    reel->studio = studio;
    reel->screen =
        is_baseline ? NULL
                    : screen_open(abilities, (struct palette){studio->palette, INK_COUNT}, &error);
    struct reel first = {.studio = studio, .screen = reel->screen};
    draw(&first);
    buffer_free(&first.out);
    micros_t start = clock_cpu();
    for (int tick = 0; tick < TICKS; tick++, reel->ticks++) {
        studio_tick(studio);
        if (link)
            link_tick(link, draw, reel);
        else
            draw(reel);
    }
    reel->cpu += clock_cpu() - start;
    if (is_baseline)
        baseline_close();
    else
        screen_close(reel->screen);
    buffer_free(&reel->out);
    studio_close(studio);
}

static void compare(const char *name, struct scenario scenario)
{
    struct reel ours = {0};
    struct reel theirs = {0};
    bool has_baseline = !scenario.colours && !scenario.is_ascii;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + scenario.seeds; seed++) {
        roll(&ours, scenario, seed, false, NULL);
        if (has_baseline)
            roll(&theirs, scenario, seed, true, NULL);
    }
    double ticks = (double)ours.ticks;
    printf("%-16s %3dx%-3d %7.0f %7.0f %8.0f", name, scenario.columns, scenario.rows,
           (double)ours.bytes / (double)ours.pictures,
           (double)ours.bytes * 8 * TICKS_PER_SECOND / 1000 / ticks, (double)ours.cpu / ticks);
    if (has_baseline)
        printf(" %10.0f %6.2fx %10.0f", (double)theirs.bytes / (double)theirs.pictures,
               (double)theirs.bytes / (double)ours.bytes, (double)theirs.screen_cpu / ticks);
    putchar('\n');
}

static const char HEADING[] =
    "                 size      bytes  kbit/s  us/tick    ncurses: bytes   us/picture";

void bench_pictures(void)
{
    static const struct point sizes[] = {{80, 24}, {120, 40}, {200, 50}, {400, 110}};
    static const char *const modes[] = {
        [COLOURS_NONE] = "none", [COLOURS_8] = "8", [COLOURS_16] = "16", [COLOURS_24BIT] = "24bit"};
    puts(HEADING);
    for (int game = GAME_HILLS; game >= 0; game--)
        for (int i = 0; i < COUNT_OF(sizes); i++)
            compare(games[game].name, (struct scenario){.game = (enum game_kind)game,
                                                        .columns = sizes[i].x,
                                                        .rows = sizes[i].y,
                                                        .seeds = i == 3 ? 1 : 6});
    for (int mode = 0; mode < COUNT_OF(modes); mode++)
        if (modes[mode])
            compare(sandbox_format("hills, %s", modes[mode]),
                    (struct scenario){GAME_HILLS, NULL, 0, 80, 24, 6, (enum colours)mode, false});
    compare("hills, ascii", (struct scenario){GAME_HILLS, NULL, 0, 80, 24, 6, COLOURS_256, true});
}

void bench_scenes(void)
{
    struct catalogue catalogue;
    catalogue_open(&catalogue, NULL);
    puts(HEADING);
    for (int land = 0; land < land_count; land++) {
        compare(lands[land].name,
                (struct scenario){
                    .game = GAME_HILLS, .ahead = land, .columns = 80, .rows = 24, .seeds = 3});
        compare(lands[land].name,
                (struct scenario){
                    .game = GAME_HILLS, .ahead = land, .columns = 200, .rows = 50, .seeds = 2});
    }
    for (int i = 0; i < catalogue.count; i++) {
        const struct stage_entry *entry = &catalogue.entries[i];
        compare(entry->name,
                (struct scenario){.game = entry->campaign_number ? GAME_GIRDERS : GAME_HILLS,
                                  .stage = entry->name,
                                  .ahead = max_int(entry->campaign_number - 1, 0),
                                  .columns = 80,
                                  .rows = 24,
                                  .seeds = 3});
    }
    catalogue_close(&catalogue);
}

void bench_links(void)
{
    static const int links[][2] = {{0, 200}, {256, 100}, {128, 200}};
    static struct link link;
    puts("size    link                 pictures/s  kbit/s  lag p95 (worst of 4 seeds)");
    for (int i = 0; i < 2 * COUNT_OF(links); i++) {
        struct scenario scenario = {
            .game = GAME_HILLS, .columns = i < 3 ? 80 : 200, .rows = i < 3 ? 24 : 50};
        struct link_figures worst = {.frames_per_second = TICKS_PER_SECOND};
        for (int seed = FIRST_SEED; seed < FIRST_SEED + 4; seed++) {
            link = (struct link){
                .kbit = links[i % 3][0], .round_trip_ms = links[i % 3][1], .jitter_ms = 2};
            roll(&(struct reel){0}, scenario, seed, false, &link);
            struct link_figures figures = link_take_figures(&link);
            worst =
                (struct link_figures){min_real(worst.frames_per_second, figures.frames_per_second),
                                      max_real(worst.kbit, figures.kbit),
                                      max_int(worst.lag_ms_p95, figures.lag_ms_p95), 0};
        }
        printf("%3dx%-3d %10s, %3d ms %12.1f %7.0f %5d ms\n", scenario.columns, scenario.rows,
               link.kbit ? sandbox_format("%d kbit/s", link.kbit) : "unlimited", link.round_trip_ms,
               worst.frames_per_second, worst.kbit, worst.lag_ms_p95);
    }
}

#include "support/studio.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "game/lands.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

struct studio *studio_open(int columns, int rows, const char *const *options)
{
    sandbox_enter();
    char *words[16] = {(char *)"tumbledown"};
    int count = 1;
    while (options && *options)
        words[count++] = (char *)*options++;
    struct studio *studio = memory_zeroed(1, sizeof *studio);
    struct error error;
    int first_word = 0;
    studio->options = options_default();
    MUST(options_parse(&studio->options, count, words, &first_word, &error));
    run_context_open(&studio->context, &studio->options.run);
    studio->session = session_make(&studio->options, &studio->context);
    studio->own.context = &studio->context;
    studio->run = &studio->own;
    view_fill_palette(studio->palette);
    picture_resize(&studio->picture, columns, rows);
    return studio;
}

void studio_play(struct studio *studio, struct run_request request)
{
    struct error error;
    session_delete(studio->session, &error);
    studio->session = session_make(&studio->options, &studio->context);
    studio->shown =
        (request.purpose == RUN_FOR_DEMO ? demo_open : play_open)(studio->session, request, &error);
    MUST(studio->shown);
    studio->run = &studio->shown->run;
}

struct studio *studio_demo(int columns, int rows, enum game_kind game, const char *stage, int seed)
{
    struct studio *studio = studio_open(columns, rows, WORDS("--seed", sandbox_format("%d", seed)));
    struct error error;
    struct run_request request = {.game = game, .purpose = RUN_FOR_DEMO};
    if (stage) {
        struct stage_entry entry = catalogue_find(&studio->context.catalogue, stage);
        MUST(request_load(&request, &entry, &error));
    }
    studio_play(studio, request);
    return studio;
}

void studio_start_leg_again(struct run *run, struct game_setup setup)
{
    const struct game_type *type = run->leg.game->type;
    struct error error;
    type->close(run->leg.game);
    run->leg.setup = setup;
    run->leg.game = type->open(run->leg.stage, setup, &error);
    MUST(run->leg.game);
    type->show(run->leg.game, &run->scene);
}

void studio_skip_ahead(struct studio *studio, int number)
{
    struct run *run = studio->run;
    struct game_setup setup = run->leg.setup;
    setup.stages_cleared = run->leg.stage ? number : 0;
    setup.start_px = run->leg.stage ? 0 : number * LAND_LENGTH_PX;
    studio_start_leg_again(run, setup);
}

void studio_close(struct studio *studio)
{
    session_delete(studio->session, &(struct error){0});
    run_leave(&studio->own);
    records_retry(&studio->context.records, CLOCK_NEVER - SECONDS(60), true);
    run_context_close(&studio->context);
    picture_free(&studio->picture);
    free(studio);
}

static struct page *top(struct studio *studio)
{
    session_settle(studio->session);
    MUST(studio->session->top);
    return studio->session->top;
}

micros_t studio_tick_period(struct studio *studio)
{
    struct page *page = top(studio);
    return page->type->tick_period ? page->type->tick_period(page) : 0;
}

void studio_tick(struct studio *studio)
{
    struct page *page = top(studio);
    page->type->tick(page);
}

void studio_press(struct studio *studio, uint32_t key)
{
    top(studio);
    struct event event = {
        .kind = EVENT_KEY, .key = key, .text = key >= ' ' && key < SPECIAL_UP ? key : 0};
    studio->session->now += SECONDS(1);
    session_take_key(studio->session, event, true);
    session_settle(studio->session);
}

void studio_choose(struct studio *studio, const char *item)
{
    for (int step = 0; !strstr(studio_text(studio), sandbox_format("> %s", item)); step++) {
        MUST(step < 40);
        studio_press(studio, SPECIAL_DOWN);
    }
    studio_press(studio, SPECIAL_ENTER);
}

const struct picture *studio_draw(struct studio *studio)
{
    struct page *page = top(studio);
    page->type->draw(page, &studio->picture);
    return &studio->picture;
}

const char *studio_text(struct studio *studio)
{
    static struct buffer text;
    const struct picture *picture = studio_draw(studio);
    text.length = 0;
    for (int i = 0; i < picture->columns * picture->rows; i++) {
        uint32_t letter = picture->cells[i].letter;
        buffer_add(&text, &(uint8_t){letter > ' ' && letter <= '~' ? (uint8_t)letter : ' '}, 1);
        buffer_add(&text, "\n", (i + 1) % picture->columns == 0);
    }
    buffer_add(&text, "", 1);
    return (const char *)text.bytes;
}

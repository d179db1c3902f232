#include "support/studio.h"

#include "app/run_view.h"
#include "base/memory.h"

#include "hills/land.h"
#include "support/sandbox.h"

#include <stdlib.h>

struct session *studio_open(int columns, int rows, const char *const *options)
{
    sandbox_enter();
    char *words[16] = {(char *)"tumbledown"};
    int count = 1;
    while (options && *options)
        words[count++] = (char *)*options++;
    struct context *context = memory_zeroed(1, sizeof *context);
    struct error error;
    int first_word = 0;
    context->options = options_default();
    MUST(options_parse(&context->options, count, words, &first_word, &error));
    context_open(context);
    struct session *session = session_make(context);
    ink_fill_palette(session->palette);
    picture_resize(&session->picture, columns, rows);
    return session;
}

struct session *studio_demo(int columns, int rows, enum game_kind game, const char *stage, int seed)
{
    struct session *session =
        studio_open(columns, rows, WORDS("--seed", sandbox_format("%d", seed)));
    struct error error;
    struct outing outing = {.game = game, .purpose = RUN_FOR_DEMO};
    if (stage) {
        struct stage_entry entry = catalogue_find(&session->context->catalogue, stage);
        outing.stage = catalogue_load(&entry, NULL, &error);
        MUST(outing.stage);
    }
    MUST(demo_start(session, outing, &error));
    return session;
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

void studio_skip_ahead(struct session *session, int number)
{
    struct run *run = &session->run;
    struct game_setup setup = run->leg.setup;
    setup.stages_cleared = run->leg.stage ? number : 0;
    setup.start_px = run->leg.stage ? 0 : number * LAND_LENGTH_PX;
    studio_start_leg_again(run, setup);
}

void studio_close(struct session *session)
{
    struct context *context = session->context;
    session->page = NULL;
    session->farewell.message[0] = '\0';
    session_run(session);
    context_close(context);
    free(context);
}

const struct picture *studio_draw(struct session *session)
{
    session->page->draw(session);
    return &session->picture;
}

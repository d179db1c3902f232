#include "base/random.h"
#include "run/games.h"
#include "support/check.h"
#include "support/studio.h"

SUITE(soak);

/* TUMBLEDOWN_SOAK_MINUTES=1440 makes it a day. */
static int soak_ticks(void)
{
    const char *minutes = getenv("TUMBLEDOWN_SOAK_MINUTES");
    return (minutes ? (int)strtol(minutes, NULL, 10) : 10) * 60 * TICKS_PER_SECOND;
}

static void start_next(struct studio *studio, enum game_kind game, int number)
{
    const struct catalogue *catalogue = &studio->context.catalogue;
    int index = game == GAME_GIRDERS ? number % catalogue->campaign_count
                                     : catalogue->campaign_count + number % 8;
    struct error error;
    studio->context.options.seed = (uint64_t)number;
    struct stage *stage =
        index < catalogue->count ? catalogue_load(&catalogue->entries[index], NULL, &error) : NULL;
    studio_play(studio, (struct run_request){.game = game, .purpose = RUN_UNKEPT, .stage = stage});
}

/* Any mixture of keys, pressed, held or guessed, changing a few times a second. */
static void fumble(struct intent *intent, struct random *random)
{
    intent->pressed = 0;
    if (!random_chance(random, 5))
        return;
    actions_t key = random_chance(random, 40) ? ACTION(RIGHT)
                                              : ACTION_BIT(random_between(random, 0, ACTION_BRAKE));
    bool has_releases = intent->has_releases != random_chance(random, 2);
    *intent = (struct intent){
        .pressed = random_chance(random, 70) ? key : 0,
        .down = has_releases ? key | (intent->down & (actions_t)random_next(random)) : 0,
        .latest = has_releases || random_chance(random, 20) ? 0 : key,
        .is_held = random_chance(random, 50),
        .has_releases = has_releases,
    };
}

/* Every scene must also be one that a replay can hold. */
static void soak(enum game_kind game)
{
    struct studio *studio = studio_open(80, 24, WORDS("--seed=0"));
    struct run *run = studio->run;
    struct random random = random_from(game, 0);
    static struct scene written;
    static struct scene read;
    struct buffer bytes = {0};
    struct intent intent = {0};
    int runs = 0;
    for (int tick = 0, score = 0, ticks = soak_ticks(); tick < ticks;
         tick++, score = run->scene.status.score) {
        if (runs == 0 || run->is_over) {
            start_next(studio, game, runs++);
            run = studio->run;
            score = 0;
        }
        fumble(&intent, &random);
        run_step(run, run->leg.game->type->steer(run->leg.game, &intent));
        bytes.length = 0;
        replay_fields_scene(&(struct codec){.out = &bytes}, &written, &run->scene);
        struct codec codec = codec_reader(&bytes);
        replay_fields_scene(&codec, &read, NULL);
        insist(!codec.is_broken && replay_fields_scenes_equal(&read, &run->scene) &&
                   run->scene.status.score >= score,
               "run %d, tick %d", runs, tick);
        insist(run->leg.ticks < 30 * 60 * TICKS_PER_SECOND, "run %d never ends", runs);
        if (tick % 101 == 0)
            studio_draw(studio);
    }
    cr_assert(runs > 2);
    buffer_free(&bytes);
    studio_close(studio);
}

Test(soak, girders_stands_random_keys)
{
    soak(GAME_GIRDERS);
}

Test(soak, hills_stands_random_keys)
{
    soak(GAME_HILLS);
}

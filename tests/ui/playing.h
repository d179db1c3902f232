/* How tests of the real program begin, go on and end. */
#ifndef TUMBLEDOWN_UI_PLAYING_H
#define TUMBLEDOWN_UI_PLAYING_H

#include "support/check.h"
#include "support/painting.h"
#include "support/player.h"

static inline struct player *play_image(struct image image, struct player_setup setup,
                                        const char *option)
{
    painting_save(image, "two.png");
    struct player *player =
        player_start(setup, WORDS(sandbox_program(), "girders", "two.png", "--probes", option));
    cr_assert(player_waits_for(player, "x=30 y=112 on-ground"));
    return player;
}

static inline struct player *play_two_floors(struct player_setup setup, const char *option)
{
    return play_image(painting_two_floors(), setup, option);
}

static inline void quit_cleanly(struct player *player)
{
    assert_is(player_quits(player), 0);
    const char *left = player_finds_left_behind(player);
    cr_assert_null(left, "left behind: %s", left);
    player_free(player);
}

static inline void go_on_after_counting(struct player *player)
{
    cr_assert(player_waits_for(player, "PAUSED"));
    player_type(player, "\r");
    cr_assert(player_waits_for(player, "READY") && player_waits_for_no(player, "READY"));
}

#endif

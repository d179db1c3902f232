#include "support/judging.h"

#include "run/games.h"
#include "support/painting.h"
#include "support/sandbox.h"

#include <string.h>

static void append(struct judged *judged, const struct notes *notes)
{
    for (int i = 0; i < notes->count; i++) {
        size_t used = strlen(judged->notes);
        snprintf(judged->notes + used, sizeof judged->notes - used, "%s\n", notes->items[i].text);
    }
}

const struct judged *judging_image(struct image image)
{
    static struct judged judged;
    struct error error;
    struct stage stage = painting_stage(image);
    verdict_free(&judged.verdict);
    judged = (struct judged){.hash = stage.hash, .size = {stage.grid.right, stage.grid.height}};
    struct game *game =
        games_type(stage.game)->open(&stage, (struct game_setup){.lives = 1}, &error);
    if (!game)
        sandbox_fail(__FILE__, __LINE__, error.message);
    game->type->judge(game, &judged.verdict);
    game->type->close(game);
    append(&judged, &stage.notes);
    append(&judged, &judged.verdict.notes);
    stage_free(&stage);
    return &judged;
}

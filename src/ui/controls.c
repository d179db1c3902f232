#include "ui/controls.h"

enum {
    ACROSS = ACTION(LEFT) | ACTION(RIGHT) | ACTION(GAS) | ACTION(BRAKE),
    UPRIGHT = ACTION(UP) | ACTION(DOWN),
};

static bool is_mouse(struct event event)
{
    return event.key == SPECIAL_MOUSE_LEFT || event.key == SPECIAL_MOUSE_RIGHT || event.key == 0;
}

/* A release of no key is of both mouse buttons. The layout may have been switched since the press.
 */
static bool is_same_key(struct event down, struct event up)
{
    if (up.key == 0)
        return is_mouse(down);
    return down.key == up.key ||
           (down.latin ? down.latin : down.key) == (up.latin ? up.latin : up.key);
}

static void release(struct controls *controls, struct event event)
{
    int kept = 0;
    for (int i = 0; i < controls->down_count; i++)
        if (!is_same_key(controls->down[i].event, event))
            controls->down[kept++] = controls->down[i];

    controls->down_count = kept;
}

/* A repeat can come with no press before it. */
static void press(struct controls *controls, struct event event, actions_t actions)
{
    release(controls, event);
    if (controls->down_count == CONTROLS_MOST_DOWN)
        release(controls, controls->down[0].event);
    controls->down[controls->down_count++] = (struct key_down){event, actions};
}

void controls_event(struct controls *controls, const struct game_type *game, struct event event,
                    actions_t actions, micros_t now)
{
    actions &= game ? game->actions : 0;
    if (event.kind == EVENT_RELEASE) {
        controls->has_releases |= !is_mouse(event);
        release(controls, event);
        return;
    }
    if (event.kind != EVENT_KEY)
        press(controls, event, actions);
    else if (controls->has_releases) /* so the terminal has stopped sending them */
        *controls = (struct controls){.repeats = controls->repeats};
    bool is_repeat = event.kind == EVENT_REPEAT;
    if (!controls->has_releases && !is_mouse(event)) {
        is_repeat = repeats_see(&controls->repeats, event.key, now, game && !game->has_pedals);
        controls->latest = actions;
    }
    controls->pressed |= is_repeat ? 0 : actions;
}

/* Of two opposite keys, the later wins. */
static actions_t overrule(actions_t earlier, actions_t later)
{
    actions_t beaten = (later & ACROSS ? ACROSS : 0) | (later & UPRIGHT ? UPRIGHT : 0);
    return (earlier & ~beaten) | later;
}

struct intent controls_take_intent(struct controls *controls, micros_t now)
{
    bool is_guessing = !controls->has_releases && repeats_may_come(&controls->repeats, now);
    struct intent intent = {
        .pressed = controls->pressed,
        .latest = is_guessing ? controls->latest : 0,
        .is_held = is_guessing && repeats_are_arriving(&controls->repeats, now),
        .has_releases = controls->has_releases,
        .lets_go = controls->has_let_go,
    };
    for (int i = 0; i < controls->down_count; i++)
        if (controls->has_releases || is_mouse(controls->down[i].event))
            intent.down = overrule(intent.down, controls->down[i].actions);
    controls->pressed = 0;
    controls->has_let_go = false;
    return intent;
}

void controls_forget_taps(struct controls *controls)
{
    controls->pressed &=
        controls->has_releases ? 0 : controls->latest & (ACTION(LEFT) | ACTION(RIGHT) | UPRIGHT);
}

void controls_let_go(struct controls *controls, bool everything)
{
    controls->latest = controls->pressed = 0;
    controls->has_let_go = true;
    if (everything)
        controls->down_count = 0;
}

#include "term/input.h"
#include "base/random.h"
#include "support/check.h"

SUITE(input);

static const struct {
    const char *bytes;
    struct event event;
} samples[] = {
    {"\033[C", {EVENT_KEY, SPECIAL_RIGHT, 0, 0}},
    {"\033OA", {EVENT_KEY, SPECIAL_UP, 0, 0}},
    {"\033[1;2D", {EVENT_KEY, SPECIAL_LEFT, 0, 0}},
    {"\033Ov", {EVENT_KEY, '6', 0, '6'}},
    {"D", {EVENT_KEY, 'd', 0, 'D'}},
    {"Ф", {EVENT_KEY, U'ф', 'a', U'Ф'}},
    {"δ", {EVENT_KEY, U'δ', 'd', U'δ'}},
    {"ש", {EVENT_KEY, U'ש', 'a', U'ש'}},
    {"\n", {EVENT_KEY, SPECIAL_ENTER, 0, 0}},
    {"\033[[A", {EVENT_NONE, 0, 0, 0}},
    {"\033]11;rgb:0/0/0\033\\", {EVENT_NONE, 0, 0, 0}},
    {"\033[3~", {EVENT_KEY, SPECIAL_OTHER, 0, 0}},
    {"\033[1;129:3C", {EVENT_RELEASE, SPECIAL_RIGHT, 0, 0}},
    {"\033[32;1:2u", {EVENT_REPEAT, ' ', 0, ' '}},
    {"\033[97;65:1u", {EVENT_PRESS, 'a', 0, 'A'}},
    {"\033[57418;1:3u", {EVENT_RELEASE, SPECIAL_RIGHT, 0, 0}},
    {"\033[57405;129:1u", {EVENT_PRESS, '6', 0, '6'}},
    {"\033[47:63;2:1u", {EVENT_PRESS, '/', 0, '?'}},
    {"\033[99;5u", {EVENT_KEY, 3, 0, 0}},
    {"\033[1089::99;5u", {EVENT_KEY, 3, 0, 0}},
    {"\033[57441;2u", {EVENT_NONE, 0, 0, 0}},
    {"\033[<0;10;5M", {EVENT_PRESS, SPECIAL_MOUSE_LEFT, 0, 0}},
    {"\033[<18;10;5m", {EVENT_RELEASE, SPECIAL_MOUSE_RIGHT, 0, 0}},
    {"\033[<64;10;5M", {EVENT_NONE, 0, 0, 0}},
    {"\033[M qq", {EVENT_PRESS, SPECIAL_MOUSE_LEFT, 0, 0}},
    {"\033[M#qq", {EVENT_RELEASE, 0, 0, 0}},
    {"\033[O", {EVENT_FOCUS_LOST, 0, 0, 0}},
    {"\033[I", {EVENT_NONE, 0, 0, 0}},
    {"\033[0n", {EVENT_STATUS, 0, 0, 0}},
    {"\033[?62;22c", {EVENT_ATTRIBUTES, 0, 0, 0}},
    {"\033[?0u", {EVENT_KEYBOARD_PROTOCOL, 0, 0, 0}},
    {"\033[1;3R", {EVENT_CURSOR, 3, 0, 1}},
    {"\033[200~q\033[A\003\r\033[201~", {EVENT_PASTED, 0, 0, 'q'}},
};

static void feed(struct input *input, const char *text, micros_t now)
{
    input_feed(input, (const uint8_t *)text, (int)strlen(text), now);
}

Test(input, reads_the_same_events_however_the_network_splits_or_bunches_them)
{
    struct random random = random_from(1, 0);
    struct input input = {0};
    struct buffer stream = {0};
    int order[3000];
    for (int i = 0; i < COUNT_OF(order); i++) {
        order[i] = i < COUNT_OF(samples) ? i : random_between(&random, 0, COUNT_OF(samples) - 1);
        buffer_add_text(&stream, samples[order[i]].bytes);
    }
    buffer_add_text(&stream, "D");
    int next = 0;
    micros_t now = 0;
    for (int at = 0, length = 0; at < stream.length; at += length) {
        length = min_int(random_between(&random, 1, at % 2 ? 3 : 60), stream.length - at);
        input_feed(&input, stream.bytes + at, length, now);
        now += MILLISECONDS(random_between(&random, 0, 100));
        for (struct event event; input_next(&input, now, &event); next++) {
            while (next < COUNT_OF(order) && samples[order[next]].event.kind == EVENT_NONE)
                next++;
            insist(next == COUNT_OF(order) ||
                       memcmp(&event, &samples[order[next]].event, sizeof event) == 0,
                   "sample %d: kind %d, key %x, latin %x, text %x", order[next], event.kind,
                   event.key, event.latin, event.text);
        }
    }
    assert_is(next, COUNT_OF(order) + 1);
    buffer_free(&stream);
}

Test(input, a_lone_escape_is_the_key_after_a_wait_and_a_late_tail_is_never_letters)
{
    struct input input = {0};
    struct event event;
    feed(&input, "\033", 0);
    cr_assert_not(input_next(&input, MILLISECONDS(100), &event));
    cr_assert(input_next(&input, input_deadline(&input), &event) && event.key == SPECIAL_ESCAPE);
    feed(&input, "[D", MILLISECONDS(400));
    cr_assert(input_next(&input, MILLISECONDS(400), &event) && event.key == SPECIAL_LEFT);
    feed(&input, "\033", SECONDS(1));
    cr_assert(input_next(&input, SECONDS(2), &event) && event.key == SPECIAL_ESCAPE);
    feed(&input, "q", SECONDS(2));
    cr_assert(input_next(&input, SECONDS(2), &event) && event.key == 'q');
}

Test(input, under_the_kitty_protocol_a_bare_arrow_is_a_press)
{
    struct input input = {.has_protocol = true};
    struct event event;
    feed(&input, "\033[C", 0);
    cr_assert(input_next(&input, 0, &event) && event.kind == EVENT_PRESS);
}

Test(input, alt_with_an_arrow_is_the_arrow_and_not_esc)
{
    struct input input = {0};
    struct event event;
    feed(&input, "\033\033[C\033\033[0n", 0);
    cr_assert(input_next(&input, 0, &event) && event.key == SPECIAL_RIGHT);
    cr_assert(input_next(&input, 0, &event) && event.key == SPECIAL_ESCAPE);
}

Test(input, answers_get_through_a_paste_and_one_that_never_ends_is_given_up)
{
    struct input input = {0};
    struct event event;
    feed(&input, "\033[200~\r\033[0n\r", 0);
    cr_assert(input_next(&input, 0, &event) && event.kind == EVENT_STATUS &&
              !input_next(&input, 0, &event));
    feed(&input, "q", SECONDS(3));
    cr_assert(input_next(&input, SECONDS(3), &event) && event.key == 'q');
}

Test(input, an_endless_sequence_does_not_block_the_keys)
{
    struct input input = {0};
    struct event event;
    feed(&input, sandbox_format("\033[%0900d", 1), 0);
    cr_assert_not(input_next(&input, 0, &event));
    feed(&input, "q", 1);
    cr_assert(input_next(&input, 1, &event) && event.key == 'q');
}

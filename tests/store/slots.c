#include "store/slots.h"
#include "run/presence.h"
#include "support/check.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

SUITE(slots);

Test(slots, a_record_with_any_byte_changed_or_missing_is_not_read)
{
    static uint8_t words[] = "a record";
    struct slots slots;
    struct buffer record;
    cr_assert(slots_open(&slots, ".", "file", true) && slots_claim(&slots, 2));
    slots_write(&slots, &(struct buffer){words, sizeof words, 0});
    cr_assert(slots_read(&slots, 2) == 1 && slots_record(&slots, 0, &record));
    cr_assert_str_eq((const char *)record.bytes, "a record");
    struct buffer whole = sandbox_read("live/file");
    for (int at = 0; at < whole.length; at++) {
        sandbox_write("live/file", whole.bytes, at);
        slots_read(&slots, 2);
        cr_assert(!slots_record(&slots, 0, &record), "cut at %d", at);
        whole.bytes[at] ^= 2;
        sandbox_write("live/file", whole.bytes, whole.length);
        whole.bytes[at] ^= 2;
        slots_read(&slots, 2);
        cr_assert(!slots_record(&slots, 0, &record), "changed at %d", at);
    }
    buffer_free(&whole);
    slots_close(&slots, true);
    assert_is(sandbox_count_files("live/*"), 0);
}

static int count_others(struct presence *presence)
{
    struct crowd crowd = presence_look(presence);
    free(crowd.guests);
    return crowd.count;
}

Test(slots, a_guest_who_is_killed_is_no_longer_seen_or_counted)
{
    struct presence own = {0};
    struct presence third = {0};
    struct error error;
    int status = 0;
    cr_assert(presence_arrive(&own, ".", "one", 2, 1, &error));
    pid_t pid = fork();
    if (pid == 0) {
        MUST(presence_arrive(&third, ".", "two", 2, 1, &error));
        presence_tell(&third, (struct whereabouts){.name = "bea"});
        raise(SIGSTOP);
    }
    cr_assert(waitpid(pid, &status, WUNTRACED) == pid && WIFSTOPPED(status));
    assert_is(count_others(&own), 1);
    cr_assert(!presence_arrive(&third, ".", "three", 2, 1, &error));
    assert_has(error.message, "full");
    cr_assert(!presence_arrive(&third, ".", "two", 3, 1, &error));
    assert_has(error.message, "address");
    kill(pid, SIGKILL);
    waitpid(pid, NULL, 0);
    assert_is(count_others(&own), 0);
    cr_assert(presence_arrive(&third, ".", "two", 2, 1, &error));
    presence_leave(&third);
    presence_leave(&own);
}

Test(slots, an_ipv6_network_is_one_address)
{
    static const char *const pairs[][2] = {{"2001:db8::1", "2001:db8::ffff:2"},
                                           {"::ffff:192.0.2.1", "192.0.2.1"},
                                           {"2001:db8::1", "2001:db8:1::1"},
                                           {"::ffff:192.0.2.1", "::ffff:192.0.2.2"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        char origins[2][PRESENCE_ORIGIN_CAPACITY];
        presence_origin(origins[0], pairs[i][0]);
        presence_origin(origins[1], pairs[i][1]);
        assert_is(strcmp(origins[0], origins[1]) == 0, i < 2);
    }
}

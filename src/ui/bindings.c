#include "ui/bindings.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

/* The digits are the keypad's arrows with Num Lock on. */
static const struct {
    const char *name;
    uint32_t keys[4];
} actions[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", {SPECIAL_LEFT, 'a', 'h', '4'}},
    [ACTION_RIGHT] = {"right", {SPECIAL_RIGHT, 'd', 'l', '6'}},
    [ACTION_UP] = {"up", {SPECIAL_UP, 'w', 'k', '8'}},
    [ACTION_DOWN] = {"down", {SPECIAL_DOWN, 's', 'j', '2'}},
    [ACTION_JUMP] = {"jump", {' ', '0'}},
    [ACTION_JUMP_LEFT] = {"jump-left", {'z'}},
    [ACTION_JUMP_UP] = {"jump-up", {'x'}},
    [ACTION_JUMP_RIGHT] = {"jump-right", {'c'}},
    [ACTION_GAS] = {"gas", {' ', SPECIAL_MOUSE_LEFT}},
    [ACTION_BRAKE] = {"brake", {SPECIAL_MOUSE_RIGHT}},
    [ACTION_PAUSE] = {"pause", {'p', SPECIAL_ESCAPE}},
    [ACTION_RESTART] = {"restart", {'r'}},
    [ACTION_RETRY] = {"retry", {'t'}},
    [ACTION_MENU] = {"menu", {'m'}},
    [ACTION_MAP] = {"map", {SPECIAL_TAB}},
    [ACTION_HELP] = {"help", {'?'}},
    [ACTION_QUIT] = {"quit", {'q'}},
};

static const struct {
    const char *name;
    uint32_t key;
} named_keys[] = {
    {"Left", SPECIAL_LEFT},
    {"Right", SPECIAL_RIGHT},
    {"Up", SPECIAL_UP},
    {"Down", SPECIAL_DOWN},
    {"Space", ' '},
    {"Enter", SPECIAL_ENTER},
    {"Tab", SPECIAL_TAB},
    {"Esc", SPECIAL_ESCAPE},
    {"Backspace", SPECIAL_BACKSPACE},
    {"Mouse1", SPECIAL_MOUSE_LEFT},
    {"Mouse2", SPECIAL_MOUSE_RIGHT},
    {"Escape", SPECIAL_ESCAPE},
    {"Return", SPECIAL_ENTER},
};

struct bindings bindings_default(void)
{
    struct bindings bindings = {0};
    for (int action = 0; action < ACTION_COUNT; action++)
        memcpy(bindings.keys[action], actions[action].keys, sizeof actions[action].keys);
    return bindings;
}

static uint32_t parse_key(const char *text)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++)
        if (strcasecmp(text, named_keys[i].name) == 0)
            return named_keys[i].key;
    uint32_t letter = text_next(&text);
    return *text ? 0 : text_lower(letter);
}

static void bind(struct bindings *bindings, int action, uint32_t key)
{
    for (int other = 0; other < ACTION_COUNT; other++)
        for (int i = bindings->own_count[other]; i < BINDINGS_MOST_KEYS; i++)
            if (bindings->keys[other][i] == key)
                bindings->keys[other][i] = 0;
    uint32_t *keys = bindings->keys[action];
    memmove(keys + 1, keys, (BINDINGS_MOST_KEYS - 1) * sizeof *keys);
    keys[0] = key;
    bindings->own_count[action]++;
}

bool bindings_add(struct bindings *bindings, const char *assignment, struct error *error)
{
    size_t length = strcspn(assignment, "= \t");
    const char *rest = assignment + length + strspn(assignment + length, " \t");
    int action = 0;
    while (action < ACTION_COUNT && (strncasecmp(assignment, actions[action].name, length) != 0 ||
                                     actions[action].name[length]))
        action++;
    if (*rest != '=' || action == ACTION_COUNT)
        return error_set(
            error,
            "'%s' is not ACTION=KEY, with left, right, up, down, jump, jump-left, jump-up, "
            "jump-right, gas, brake, pause, restart, retry, menu, map, help or quit",
            assignment);
    uint32_t key =
        parse_key(rest[1] == ' ' && rest[2] ? rest + 1 + strspn(rest + 1, " ") : rest + 1);
    if (!key)
        return error_set(error,
                         "'%s' is not one character, an arrow such as Left, Space, Enter, Tab, "
                         "Esc, Backspace, Mouse1 or Mouse2",
                         rest + 1);
    if (bindings->own_count[action] == BINDINGS_MOST_KEYS - COUNT_OF(actions[0].keys))
        return error_set(error, "too many keys for %s", actions[action].name);
    bind(bindings, action, key);
    return true;
}

static actions_t actions_of(const struct bindings *bindings, uint32_t key)
{
    actions_t found = 0;
    for (int i = 0; key && i < ACTION_COUNT * BINDINGS_MOST_KEYS; i++)
        if (bindings->keys[i / BINDINGS_MOST_KEYS][i % BINDINGS_MOST_KEYS] == key)
            found |= ACTION_BIT(i / BINDINGS_MOST_KEYS);
    return found;
}

actions_t bindings_actions(const struct bindings *bindings, struct event event)
{
    actions_t found = actions_of(bindings, event.text);
    found = found ? found : actions_of(bindings, event.key);
    return found ? found : actions_of(bindings, event.latin);
}

const char *bindings_action_name(enum action action)
{
    return actions[action].name;
}

/* False if there is none. */
static bool name_first_key(char name[KEY_NAME_CAPACITY], const uint32_t keys[BINDINGS_MOST_KEYS])
{
    uint32_t key = 0;
    for (int i = 0; i < BINDINGS_MOST_KEYS && !key; i++)
        key = keys[i];
    snprintf(name, KEY_NAME_CAPACITY, "(none)");
    if (key && key < SPECIAL_UP)
        text_encode(name, key);
    for (int i = COUNT_OF(named_keys) - 1; i >= 0; i--)
        if (named_keys[i].key == key)
            snprintf(name, KEY_NAME_CAPACITY, "%s", named_keys[i].name);
    return key != 0;
}

struct key_names bindings_key_names(const struct bindings *bindings, bool has_releases)
{
    struct key_names names = {.has_releases = has_releases};
    for (int action = 0; action < ACTION_COUNT; action++) {
        names.is_bound[action] = name_first_key(names.of[action], bindings->keys[action]);
        names.is_own[action] = bindings->own_count[action] > 0;
    }
    return names;
}

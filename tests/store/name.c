#include "store/name.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

SUITE(name);

Test(name, one_in_any_script_is_kept_whole)
{
    static const struct {
        const char *name;
        int columns;
    } cases[] = {{"山田太郎", 8},
                 {"김민준", 6},
                 {"प्रियंका", 6},
                 {"สมศักดิ์", 5},
                 {"Nguyễn Thị", 10},
                 {"n\u0308q\u0323", 2},
                 {"Ọ̀ṣun", 4},
                 {"علی\u200Cرضا", 6},
                 {"שָׂרָה", 3},
                 {"=SUM(\"A1\")", 10},
                 {"一二三四五六七八九十一二三四五六", 32}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_CAPACITY];
        cr_assert(name_of_player(name, cases[i].name));
        cr_expect_str_eq(name, cases[i].name);
        cr_expect(text_columns(name) == cases[i].columns, "%s: %d", name, text_columns(name));
    }
}

Test(name, it_stays_text_and_a_blank_one_is_refused)
{
    static const char *const cases[][2] = {
        {"a\tb\nc", "a?b?c"},
        {"\033[31mred\xFF", "?[31mred?"},
        {"  Jo \u00A0 Ann ", "Jo Ann"},
        {"Zoe\u0308\xE2\x80\xAE\xE2\x80\xAC\xC2\x9B", "Zoë?"},
        {"abcdefghijklmnopqrs", "abcdefghijklmnop"},
        {"", ""},
        {" \u3000\u200B\u200D\u00AD", ""},
        {"\u3164\u2800\uFE0F", ""},
        {"\u0301 \u0301", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char name[NAME_CAPACITY];
        assert_is(name_of_player(name, cases[i][0]), cases[i][1][0] != '\0');
        cr_expect_str_eq(name, cases[i][1]);
    }
    cr_assert_str_eq(name_guard("=\"A\"").text, "'='A'");
    cr_assert_str_eq(name_without_guard("'@Al"), "@Al");
    cr_assert_str_eq(name_without_guard("'tis"), "'tis");
}

Test(name, spellings_that_fold_alike_are_one_name)
{
    static const char *const cases[][3] = {{"Zoë", "ZOE\u0308", "Zoe"},
                                           {"Straße", "STRASSE", "Strase"},
                                           {"Ada", "Ａｄａ", "A da"},
                                           {"fin", "ﬁ\u200Dn", "fín"},
                                           {"ΟΔΟΣ", "οδος", "οδός"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        for (int other = 1; other < 3; other++) {
            char *first = name_fold(cases[i][0]);
            char *second = name_fold(cases[i][other]);
            cr_expect((strcmp(first, second) == 0) == (other == 1), "%s", cases[i][other]);
            free(first);
            free(second);
        }
}

Test(name, cleaning_any_text_twice_changes_nothing_and_keeps_within_the_limits)
{
    static const uint32_t letters[] = {'a',    ' ',    0x301,  0x323,  0x200D,  0x202E,  0x5C71,
                                       0x915,  0x94D,  0x93F,  0xFE0F, 0x1F468, 0x1F1EB, 0x1100,
                                       0x1161, 0x3164, 0x2764, 0x1B,   0xA0,    0xE0067, 0x600};
    struct random random = random_from(1, 0);
    for (int try = 0; try < 20000; try++) {
        char text[400] = "";
        char once[NAME_CAPACITY];
        char twice[NAME_CAPACITY];
        for (int count = random_between(&random, 0, try % 70), at = 0; count > 0; count--)
            at +=
                text_encode(text + at, letters[random_between(&random, 0, COUNT_OF(letters) - 1)]);
        name_of_player(once, text);
        name_of_player(twice, once);
        insist(strcmp(once, twice) == 0 && text_columns(once) <= NAME_MOST_COLUMNS &&
                   text_count_clusters(once) <= NAME_MOST_LETTERS,
               "try %d: '%s', then '%s'", try, once, twice);
    }
}

#include "fuzz/targets.h"
#include "support/check.h"

#include <glob.h>

SUITE(fuzz);

/* The targets abort on a wrong result, and the sanitizers on the rest. */
Test(fuzz, every_parser_stands_its_seeds_and_past_findings)
{
    for (const struct fuzz_target *target = fuzz_targets; target < fuzz_targets + fuzz_target_count;
         target++) {
        glob_t inputs;
        cr_assert(glob(sandbox_source(sandbox_format("tests/fuzz/inputs/%s/*", target->name)), 0,
                       NULL, &inputs) == 0,
                  "%s", target->name);
        for (size_t i = 0; i < inputs.gl_pathc; i++) {
            struct buffer input = sandbox_read(inputs.gl_pathv[i]);
            target->run(input.bytes, (size_t)input.length);
            buffer_free(&input);
        }
        globfree(&inputs);
    }
}

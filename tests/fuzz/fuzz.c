/* libFuzzer's entry. FUZZ_TARGET names the parser. */
#include "fuzz/targets.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *name = getenv("FUZZ_TARGET");
    int index = 0;
    while (name && index < fuzz_target_count && strcmp(fuzz_targets[index].name, name) != 0)
        index++;
    MUST(name && index < fuzz_target_count);
    sandbox_enter();
    fuzz_targets[index].run(bytes, length);
    return 0;
}

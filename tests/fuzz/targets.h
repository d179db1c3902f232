/* The parsers, each fed any bytes at all. fuzz.c runs them under libFuzzer, and the suite runs them
 * on the inputs in tests/fuzz/inputs/NAME/: seeds, and whatever has ever made one fail. */
#ifndef TUMBLEDOWN_FUZZ_TARGETS_H
#define TUMBLEDOWN_FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

struct fuzz_target {
    const char *name;
    void (*run)(const uint8_t *bytes, size_t length);
};

extern const struct fuzz_target fuzz_targets[];
extern const int fuzz_target_count;

#endif

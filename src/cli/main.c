#include "base/files.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/operator.h"
#include "ui/config_file.h"

#include <errno.h>

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* The command line is read twice: first to learn whether the config file is wanted, and then again
 * after it, to overrule it. A host's guests must not depend on the account's own file. */
static bool read_options(struct options *options, int argc, char **argv, int *first_word,
                         struct error *error)
{
    *options = options_default();
    if (!options_parse(options, argc, argv, first_word, error))
        return false;
    char *folder = files_xdg_folder("XDG_CONFIG_HOME", ".config");
    bool is_read = true;
    if (folder && !options->run.host[0] && !options->wants_help && !options->wants_version) {
        char *path = memory_format("%s/config", folder);
        *options = options_default();
        is_read = config_file_load(options, path, error) &&
                  options_parse(options, argc, argv, first_word, error);
        free(path);
    }
    free(folder);
    return is_read;
}

static enum exit_status run(int argc, char **argv)
{
    struct options options;
    struct error error;
    int first_word = 0;
    if (!read_options(&options, argc, argv, &first_word, &error))
        return command_end(&error, EXIT_USAGE);
    if (options.wants_help) {
        commands_print_help(stdout);
        return EXIT_OK;
    }
    if (options.wants_version) {
        puts("tumbledown " PACKAGE_VERSION);
        return EXIT_OK;
    }
    if (options.run.host[0] && !operator_become_owner(options.run.host, &error))
        return command_end(&error, EXIT_FAILED);
    struct run_context context;
    run_context_open(&context, &options.run);
    enum exit_status status = commands_run((struct invocation){.options = &options,
                                                               .context = &context,
                                                               .count = argc - first_word,
                                                               .words = argv + first_word});
    run_context_close(&context);
    return status;
}

int main(int argc, char **argv)
{

    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    enum exit_status status = run(argc, argv);
    if (fflush(stdout) != 0) {
        struct error error;
        error_set(&error, "standard output: %s", strerror(errno));
        status = command_end(&error, EXIT_FAILED);
    }
    return (int)status;
}

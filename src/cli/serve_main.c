/* The program that `tumbledown serve` becomes. */
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/guest_command.h"
#include "serve/server.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { LARGE_BYTES = 100 << 10 };

static enum exit_status run_command(struct options *options, const struct guest_words *words,
                                    struct serve_guest *guest)
{
    struct run_context context;
    run_context_open(&context, &options->run);
    context.key = guest->key ? memory_format("%s", guest->key) : NULL;
    name_of_player(context.offered_name, guest->user);
    presence_origin(context.origin, guest->address);
    enum exit_status status =
        commands_run((struct invocation){.options = options,
                                         .context = &context,
                                         .count = words->count - words->first,
                                         .words = (char **)words->words + words->first,
                                         .out = guest->out,
                                         .is_out_a_terminal = guest->has_terminal,
                                         .tally = &guest->tally});
    memcpy(guest->player, context.records.player.name, sizeof guest->player);
    run_context_close(&context);
    return status;
}

/* In the guest's own process, whose working folder is the arcade's. */
static int attend(const struct options *servers, struct serve_guest *guest)
{
    struct options options = *servers;
    struct guest_words words;
    struct error error;
    options.listen[0] = options.user[0] = '\0';
    snprintf(options.run.host, sizeof options.run.host, ".");
    if (!guest_command_read(&words, &options, guest->command, &error))
        return (int)command_end(&error, EXIT_USAGE);
    if (commands_print_if_asked(&options, guest->out))
        return EXIT_OK;
    return (int)run_command(&options, &words, guest);
}

int main(int argc, char **argv)
{
    struct options options = options_default();
    struct error error;
    int first = 0;
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES); /* so that a game's ground goes back to the system */
#endif
    signal(SIGXFSZ, SIG_IGN); /* so that a file size limit is an error like a full disk */
    if (!options_parse(&options, argc, argv, &first, &error))
        return (int)command_end(&error, EXIT_USAGE);
    if (argc - first != 2 || strcmp(argv[first], "serve") != 0)
        return (int)command_misuse("usage: tumbledown serve DIR");
    if (options.run.name[0] || options.run.record[0] || options.run.host[0] || options.reloads)
        return (int)command_misuse("--name, --record, --host and --watch cannot go with serve");
    if (!server_run(argv[first + 1], &options, attend, &error))
        return (int)command_end(&error, EXIT_FAILED);
    return EXIT_OK;
}

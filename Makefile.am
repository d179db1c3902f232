# The same buttons must give the same run under any compiler, so multiply-adds are never fused.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra $(PLAY_CFLAGS)
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DNCURSES_WIDECHAR=1 \
	-DSERVER_FOLDER='"$(pkglibexecdir)"'
LDADD = libtumbledown.a $(PLAY_LIBS) -lm

bin_PROGRAMS = tumbledown
tumbledown_SOURCES = src/cli/main.c

if CAN_SERVE
pkglibexec_PROGRAMS = tumbledown-serve
systemdunitdir = $(prefix)/lib/systemd/system
systemdunit_DATA = tumbledown.service
endif
# The definition keeps out libssh's old names, which include some of ours.
tumbledown_serve_CFLAGS = $(AM_CFLAGS) $(SERVING_CFLAGS) -DLIBSSH_LEGACY_0_4
tumbledown_serve_LDADD = $(LDADD) $(SERVING_LIBS)
tumbledown_serve_SOURCES = \
	src/cli/serve_main.c \
	src/serve/address.c src/serve/address.h \
	src/serve/channel.c src/serve/channel.h \
	src/serve/connection.c src/serve/connection.h \
	src/serve/guest.h \
	src/serve/log.c src/serve/log.h \
	src/serve/premises.c src/serve/premises.h \
	src/serve/refusal.c src/serve/refusal.h \
	src/serve/server.c src/serve/server.h

tumbledown.service: src/serve/tumbledown.service.in Makefile
	$(AM_V_GEN)sed 's|@bindir[@]|$(bindir)|' $(srcdir)/src/serve/tumbledown.service.in >$@

noinst_LIBRARIES = libtumbledown.a
libtumbledown_a_SOURCES = \
	src/base/allowance.c src/base/allowance.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.h \
	src/base/clusters.c src/base/clusters.h \
	src/base/colour.c src/base/colour.h \
	src/base/error.c src/base/error.h \
	src/base/files.c src/base/files.h \
	src/base/maths.h \
	src/base/memory.c src/base/memory.h \
	src/base/path.c src/base/path.h \
	src/base/picture.c src/base/picture.h \
	src/base/random.c src/base/random.h \
	src/base/text.c src/base/text.h \
	src/base/text_file.c src/base/text_file.h \
	src/grid/disc.c src/grid/disc.h \
	src/grid/grid.c src/grid/grid.h \
	src/grid/mountain.c src/grid/mountain.h \
	src/grid/probe.c src/grid/probe.h \
	src/stage/blob.c src/stage/blob.h \
	src/stage/cast.c src/stage/cast.h \
	src/stage/catalogue.c src/stage/catalogue.h \
	src/stage/census.c src/stage/census.h \
	src/stage/dabs.c src/stage/dabs.h \
	src/stage/edges.c src/stage/edges.h \
	src/stage/enlargement.c src/stage/enlargement.h \
	src/stage/games.c src/stage/games.h \
	src/stage/image.c src/stage/image.h \
	src/stage/interpret.c src/stage/interpret.h \
	src/stage/ladders.c src/stage/ladders.h \
	src/stage/legend.c src/stage/legend.h \
	src/stage/lookalikes.c src/stage/lookalikes.h \
	src/stage/mend.c src/stage/mend.h \
	src/stage/notes.c src/stage/notes.h \
	src/stage/pack.c src/stage/pack.h \
	src/stage/paints.c src/stage/paints.h \
	src/stage/profile.c src/stage/profile.h \
	src/stage/shades.c src/stage/shades.h \
	src/stage/shipped.h \
	src/stage/sources.c src/stage/sources.h \
	src/stage/stage.c src/stage/stage.h \
	src/stage/stage_file.c src/stage/stage_file.h \
	src/stage/starter.c src/stage/starter.h \
	src/stage/tile_csv.c src/stage/tile_csv.h \
	src/stage/tileset.c src/stage/tileset.h \
	src/stage/tmx.c src/stage/tmx.h \
	src/stage/tmx_data.c src/stage/tmx_data.h \
	src/stage/xml.c src/stage/xml.h \
	src/game/buttons.h \
	src/game/effects.h \
	src/game/game.h \
	src/game/intent.h \
	src/game/lands.c src/game/lands.h \
	src/game/scene.h \
	src/game/vehicles.c src/game/vehicles.h \
	src/game/verdict.c src/game/verdict.h \
	src/draw/art.c src/draw/art.h \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/chart.c src/draw/chart.h \
	src/draw/ink.c src/draw/ink.h \
	src/draw/logo.c src/draw/logo.h \
	src/draw/panel.c src/draw/panel.h \
	src/draw/particles.c src/draw/particles.h \
	src/draw/status_bar.c src/draw/status_bar.h \
	src/draw/view.h \
	src/girders/body.c src/girders/body.h \
	src/girders/girders.c src/girders/girders.h \
	src/girders/hero.c src/girders/hero.h \
	src/girders/layout.c src/girders/layout.h \
	src/girders/lookout.c src/girders/lookout.h \
	src/girders/race.c src/girders/race.h \
	src/girders/reward.c src/girders/reward.h \
	src/girders/rules.c src/girders/rules.h \
	src/girders/show.c src/girders/show.h \
	src/girders/state.h \
	src/girders/steering.c src/girders/steering.h \
	src/girders/survey.c src/girders/survey.h \
	src/girders/pilot/findings.c src/girders/pilot/findings.h \
	src/girders/pilot/gap.c src/girders/pilot/gap.h \
	src/girders/pilot/guide.c src/girders/pilot/guide.h \
	src/girders/pilot/judge.c src/girders/pilot/judge.h \
	src/girders/pilot/pilot.c src/girders/pilot/pilot.h \
	src/girders/pilot/route.c src/girders/pilot/route.h \
	src/girders/pilot/search.c src/girders/pilot/search.h \
	src/girders/pilot/summit.c src/girders/pilot/summit.h \
	src/girders/things/barrel.c src/girders/things/barrel.h \
	src/girders/things/enemies.c src/girders/things/enemies.h \
	src/girders/things/enemy.c src/girders/things/enemy.h \
	src/girders/things/flame.c \
	src/girders/things/hammer.c src/girders/things/hammer.h \
	src/girders/things/load.c \
	src/girders/things/machines.c src/girders/things/machines.h \
	src/girders/things/pickup.c src/girders/things/pickup.h \
	src/girders/things/rivet.c src/girders/things/rivet.h \
	src/girders/things/spring.c \
	src/girders/view/art.h \
	src/girders/view/art_cast.c \
	src/girders/view/art_hero.c \
	src/girders/view/downsample.c src/girders/view/downsample.h \
	src/girders/view/sprites.c src/girders/view/sprites.h \
	src/girders/view/texts.c src/girders/view/texts.h \
	src/girders/view/theme.c src/girders/view/theme.h \
	src/girders/view/view.c src/girders/view/view.h \
	src/girders/view/wallpaper.c src/girders/view/wallpaper.h \
	src/hills/cart.c src/hills/cart.h \
	src/hills/collide.c src/hills/collide.h \
	src/hills/hills.c src/hills/hills.h \
	src/hills/items.c src/hills/items.h \
	src/hills/judge.c src/hills/judge.h \
	src/hills/physics.c src/hills/physics.h \
	src/hills/pilot.c src/hills/pilot.h \
	src/hills/rules.c src/hills/rules.h \
	src/hills/show.c src/hills/show.h \
	src/hills/solver.c src/hills/solver.h \
	src/hills/state.h \
	src/hills/steering.c src/hills/steering.h \
	src/hills/stunts.c src/hills/stunts.h \
	src/hills/terrain.c src/hills/terrain.h \
	src/hills/track.c src/hills/track.h \
	src/hills/view/cart.c src/hills/view/cart.h \
	src/hills/view/ground.c src/hills/view/ground.h \
	src/hills/view/props.c src/hills/view/props.h \
	src/hills/view/sky.c src/hills/view/sky.h \
	src/hills/view/texts.c src/hills/view/texts.h \
	src/hills/view/view.c src/hills/view/view.h \
	src/term/abilities.c src/term/abilities.h \
	src/term/dialect.c src/term/dialect.h \
	src/term/event.h \
	src/term/glyph.c src/term/glyph.h \
	src/term/input.c src/term/input.h \
	src/term/inquiry.c src/term/inquiry.h \
	src/term/keys.c src/term/keys.h \
	src/term/model.c src/term/model.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/pen.c src/term/pen.h \
	src/term/relay.c src/term/relay.h \
	src/term/screen.c src/term/screen.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/shift.c src/term/shift.h \
	src/term/strokes.c src/term/strokes.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/tty.c src/term/tty.h \
	src/term/wire.c src/term/wire.h \
	src/store/board.c src/store/board.h \
	src/store/codec.c src/store/codec.h \
	src/store/database.c src/store/database.h \
	src/store/facts.c src/store/facts.h \
	src/store/live.c src/store/live.h \
	src/store/name.c src/store/name.h \
	src/store/pack_links.c src/store/pack_links.h \
	src/store/players.c src/store/players.h \
	src/store/replay.c src/store/replay.h \
	src/store/replay_chunk.c src/store/replay_chunk.h \
	src/store/replay_fields.c src/store/replay_fields.h \
	src/store/replay_writer.c src/store/replay_writer.h \
	src/store/run_file.c src/store/run_file.h \
	src/store/schema.c src/store/schema.h \
	src/store/score_sheet.c src/store/score_sheet.h \
	src/store/scores.c src/store/scores.h \
	src/store/shelf.c src/store/shelf.h \
	src/store/slots.c src/store/slots.h \
	src/run/claim.c src/run/claim.h \
	src/run/context.c src/run/context.h \
	src/run/cup.c src/run/cup.h \
	src/run/field.c src/run/field.h \
	src/run/follower.c src/run/follower.h \
	src/run/games.h \
	src/run/ghost.c src/run/ghost.h \
	src/run/guest.c src/run/guest.h \
	src/run/presence.c src/run/presence.h \
	src/run/records.c src/run/records.h \
	src/run/request.c src/run/request.h \
	src/run/resume.c src/run/resume.h \
	src/run/rewind.c src/run/rewind.h \
	src/run/rivals.c src/run/rivals.h \
	src/run/run.c src/run/run.h \
	src/run/saver.c src/run/saver.h \
	src/run/standing.c src/run/standing.h \
	src/run/trail.c src/run/trail.h \
	src/run/unfinished.c src/run/unfinished.h \
	src/run/upgrade.c src/run/upgrade.h \
	src/run/verify.c src/run/verify.h \
	src/ui/bindings.c src/ui/bindings.h \
	src/ui/cards.c src/ui/cards.h \
	src/ui/config_file.c src/ui/config_file.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/heat.c src/ui/heat.h \
	src/ui/loop.c src/ui/loop.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/notice.c src/ui/notice.h \
	src/ui/options.c src/ui/options.h \
	src/ui/race_cards.c src/ui/race_cards.h \
	src/ui/repeats.c src/ui/repeats.h \
	src/ui/replay_view.c src/ui/replay_view.h \
	src/ui/run_view.c src/ui/run_view.h \
	src/ui/score_table.c src/ui/score_table.h \
	src/ui/session.c src/ui/session.h \
	src/ui/showcase.c src/ui/showcase.h \
	src/ui/text_field.c src/ui/text_field.h \
	src/ui/view.c src/ui/view.h \
	src/ui/warden.c src/ui/warden.h \
	src/ui/pages/crowd.c \
	src/ui/pages/demo.c \
	src/ui/pages/greeting.c \
	src/ui/pages/help.c \
	src/ui/pages/naming.c \
	src/ui/pages/pages.h \
	src/ui/pages/play.c \
	src/ui/pages/race.c \
	src/ui/pages/reload.c \
	src/ui/pages/replay.c \
	src/ui/pages/room.c \
	src/ui/pages/scores.c \
	src/ui/pages/stages.c \
	src/ui/pages/ticket.c \
	src/ui/pages/title.c \
	src/ui/pages/unfinished.c \
	src/ui/pages/watch.c \
	src/cli/command.c src/cli/command.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/guest_command.c src/cli/guest_command.h \
	src/cli/operator.c src/cli/operator.h \
	src/cli/painter.c src/cli/painter.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/reports.c src/cli/reports.h \
	src/cli/visits.c src/cli/visits.h
nodist_libtumbledown_a_SOURCES = level_data.c

# The campaign is played in this order.
stages = \
	levels/girders/01-first-shift.png \
	levels/girders/02-bakery.png \
	levels/girders/03-loose-ends.png \
	levels/girders/04-night-lift.png \
	levels/girders/05-dockside.png \
	levels/girders/06-crossfire.csv \
	levels/girders/07-clockwork.png \
	levels/girders/08-skyscraper.png \
	levels/girders/09-crossing.png \
	levels/girders/10-spring-tide.png \
	levels/girders/11-foundry.png \
	levels/girders/12-tumbledown.png \
	levels/hills/01-sunday-drive.png \
	levels/hills/02-dune-leap.png \
	levels/hills/03-old-mine.png \
	levels/tiles.png

level_data.c: $(stages) levels/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/levels/embed.sh $(srcdir) $(stages) >$@.new && mv $@.new $@

# They are installed too, as starting points for painting.
nobase_dist_pkgdata_DATA = $(stages) levels/legend.gpl levels/starter.tmx levels/tiles.tsx
dist_man6_MANS = man/tumbledown.6
nobase_dist_doc_DATA = README.md NEWS docs/architecture.md docs/formats.md docs/hosting.md \
	docs/performance.md docs/play.png docs/stages.md docs/terminals.md

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = man/completions/tumbledown
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = man/completions/_tumbledown
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_fishcompletion_DATA = man/completions/tumbledown.fish

EXTRA_DIST = bootstrap levels/embed.sh src/serve/tumbledown.service.in \
	tests/fuzz/inputs tests/fuzz/run tests/samples
CLEANFILES = level_data.c tumbledown.service $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)

# Tests, the benchmark and the README's animation share the code in tests/support.
testing_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DSOURCE_FOLDER='"$(abs_srcdir)"' -DBUILD_FOLDER='"$(abs_builddir)"'
testing_libraries = tests/libsupport.a $(LDADD)

EXTRA_LIBRARIES = tests/libsupport.a
tests_libsupport_a_CPPFLAGS = $(testing_cppflags)
tests_libsupport_a_SOURCES = \
	tests/standin/fingers.c tests/standin/fingers.h \
	tests/standin/girders.c \
	tests/standin/hills.c \
	tests/standin/plan.c tests/standin/plan.h \
	tests/standin/sight.c tests/standin/sight.h \
	tests/standin/standin.h \
	tests/support/check.h \
	tests/support/desk.c tests/support/desk.h \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/faults.c tests/support/faults.h \
	tests/support/hosts.c tests/support/hosts.h \
	tests/support/judging.c tests/support/judging.h \
	tests/support/ledger.c tests/support/ledger.h \
	tests/support/link.c tests/support/link.h \
	tests/support/painting.c tests/support/painting.h \
	tests/support/player.c tests/support/player.h \
	tests/support/road.c tests/support/road.h \
	tests/support/sandbox.c tests/support/sandbox.h \
	tests/support/saving.c tests/support/saving.h \
	tests/support/studio.c tests/support/studio.h \
	tests/support/yard.c tests/support/yard.h

if CAN_TEST
check_PROGRAMS = tests/suite
TESTS = tests/suite
else
check-local:
	@echo 'make check needs Criterion and libvterm, and configure did not find them.' >&2
	@echo 'On Debian or Ubuntu: apt-get install libcriterion-dev libvterm-dev; then configure again.' >&2
	@exit 1
endif
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/.aux/tap-driver.sh
# Criterion leaves out its closing line if the TAP goes to "-".
LOG_COMPILER = $(SHELL) -c 'exec "$$0" --tap=/dev/stdout --jobs=4'
tests_suite_CPPFLAGS = $(testing_cppflags)
tests_suite_LDADD = $(testing_libraries) $(TESTING_LIBS)
tests_suite_SOURCES = \
	tests/base/base.c \
	tests/cli/commands.c \
	tests/cli/painter.c \
	tests/fuzz/inputs.c \
	tests/fuzz/targets.c tests/fuzz/targets.h \
	tests/girders/barrel.c \
	tests/girders/hero.c \
	tests/girders/judge.c \
	tests/girders/pilot.c \
	tests/girders/rules.c \
	tests/girders/steering.c \
	tests/grid/probe.c \
	tests/hills/rules.c \
	tests/hills/steering.c \
	tests/hills/terrain.c \
	tests/hills/vehicles.c \
	tests/run/claim.c \
	tests/run/records.c \
	tests/run/rewind.c \
	tests/run/soak.c \
	tests/run/standin.c \
	tests/run/upgrade.c \
	tests/serve/serve.c \
	tests/stage/savings.c \
	tests/stage/stage.c \
	tests/stage/tmx.c \
	tests/store/database.c \
	tests/store/name.c \
	tests/store/replay.c \
	tests/store/scores.c \
	tests/store/slots.c \
	tests/term/input.c \
	tests/term/pacer.c \
	tests/term/screen.c \
	tests/ui/controls.c \
	tests/ui/fairness.c \
	tests/ui/guests.c \
	tests/ui/pages.c \
	tests/ui/play.c \
	tests/ui/playing.h \
	tests/ui/races.c \
	tests/ui/remote.c \
	tests/ui/samples.c \
	tests/ui/terminals.c \
	tests/ui/view.c

EXTRA_PROGRAMS = tests/bench/bench tests/fuzz/fuzz tests/tools/animate
tests_bench_bench_CPPFLAGS = $(testing_cppflags)
tests_bench_bench_LDADD = $(testing_libraries) -lvterm
tests_bench_bench_SOURCES = \
	tests/bench/balance.c \
	tests/bench/baseline.c tests/bench/baseline.h \
	tests/bench/bench.h \
	tests/bench/commands.c \
	tests/bench/fairness.c \
	tests/bench/main.c \
	tests/bench/pictures.c \
	tests/bench/program.c \
	tests/bench/races.c \
	tests/bench/records.c \
	tests/bench/server.c \
	tests/bench/shaper.c tests/bench/shaper.h \
	tests/bench/throng.c tests/bench/throng.h

tests_fuzz_fuzz_CPPFLAGS = $(testing_cppflags)
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzz_LDADD = $(testing_libraries)
tests_fuzz_fuzz_SOURCES = tests/fuzz/fuzz.c tests/fuzz/targets.c

tests_tools_animate_CPPFLAGS = $(testing_cppflags)
tests_tools_animate_LDADD = $(testing_libraries)
tests_tools_animate_SOURCES = tests/tools/animate.c

# Version 1.0 is built from the history, where there is one, to be measured beside this.
version-1.0/tumbledown:
	rm -rf version-1.0 && mkdir version-1.0
	-git -C $(srcdir) archive 539a481 | tar -x -C version-1.0 && cd version-1.0 && \
		autoreconf -i 2>/dev/null && ./configure -q && $(MAKE) -s

# PARTS may name some of: pictures scenes links program commands replays records wire server races
# balance fairness
bench: all tests/bench/bench version-1.0/tumbledown
	TUMBLEDOWN_1_0=$$(ls $(abs_builddir)/version-1.0/tumbledown) tests/bench/bench $(PARTS)

clean-local:
	rm -rf version-1.0

animation: tests/tools/animate
	tests/tools/animate $(abs_srcdir)/docs/play.png

.PHONY: bench animation

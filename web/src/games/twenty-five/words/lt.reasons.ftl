because-takes_the_match = Jos jau niekas nenukirs, o šis kirtis laimi partiją.
because-saves_the_match = Ji kerta { $best } žaidėjo, kuriam trūksta tik šio kirčio.

new-table = Naujas stalas
preset = Partijos rūšis
single-rules = Keisti atskiras taisykles
    .changed = Savos taisyklės
create-table = Sukurti stalą
start-match = Pradėti partiją
expected-length = Partija iki { $target } trunka apie { $count } { $unit ->
        [hours] { $count ->
            [one] valandą
            [few] valandas
           *[other] valandų
        }
       *[minutes] { $count ->
            [one] minutę
            [few] minutes
           *[other] minučių
        }
    }.

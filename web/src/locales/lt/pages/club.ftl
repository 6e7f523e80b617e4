new-table = Naujas stalas
preset = Partijos rūšis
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

tournaments = Turnyrai
    .about = Laikas rodomas pagal jūsų laikrodį. Dalyvauti gali visi, ir svečiai.
a-bot = botas

format = Sistema
    .swiss = Šveicariška sistema
    .knockout = Atkrintamosios
    .duplicate = Dublikatinis turnyras

starts-in =
    .days = Po { $days } d.
    .hours = Po { $hours } val. { $minutes } min.
    .minutes = Po { $minutes } min.{ $seconds ->
        [0] {""}
       *[other] {" "}{ $seconds } s
    }
tournament-soon = { $name }: pradžia { $minutes ->
        [0] dabar.
       *[other] po { $minutes } min.
    }
table-is-ready = { $name }: jūsų stalas laukia.

check-in = Aš čia

standings = Lentelė
    .table = Turnyro lentelė
    .place = Nr.
    .score = Taškai
    .round = Iki turo
    .opponents = Varž.
    .of-round = T{ $number }
    .seed = Eilė
    .season = Sezonas
round-number = { $number } turas
round-deal = { $deal } dalijimas iš { $deals }
round-over = Jūsų turas baigtas
to-tournament = Į turnyrą
leave-tournament = Jei negrįšite iki šio stalo žaidimo pabaigos, iškrisite iš turnyro.

refused-no_tournament = Tokio turnyro nėra. Patikrinkite nuorodą.
refused-bad_tournament = Vienas iš turnyro nustatymų netinkamas.
refused-bad_start = Turnyras turi prasidėti ne praeityje ir ne vėliau kaip po 90 dienų.
refused-too_many_tournaments = Jūs arba kiti jūsų tinklo žmonės jau turite per daug turnyrų.
refused-tournament_full = Visos turnyro vietos užimtos.
refused-already_entered = Jums ir jūsų botams skiriama viena vieta turnyre.
refused-too_many_entries = Jūs arba kiti jūsų tinklo žaidėjai turite per daug registracijų į tuo metu vykstančius turnyrus.
refused-no_such_pair = Ši partnerio nuoroda nebegalioja. Galite registruotis be poros.
refused-out_of_tournament = Jūs iškritote iš šio turnyro.
refused-entries_closed = Registracija į šį turnyrą baigta.
refused-not_organiser = Tai gali tik organizatorius.
refused-not_open_to_you = Šis turnyras ne jums: jis tik žmonėms arba tik programoms.

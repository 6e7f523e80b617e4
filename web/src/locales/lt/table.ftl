suit-name = { $suit ->
        [C] kryžiai
        [D] būgnai
        [H] čirvai
        [S] pikai
       *[trumps] koziriai
    }
rank-name = { $rank ->
        [r2] dviakė
        [r3] triakė
        [r4] keturakė
        [r5] penkakė
        [r6] šešakė
        [r7] septynakė
        [r8] aštuonakė
        [r9] devynakė
        [rT] dešimtakė
        [rJ] berniukas
        [rQ] dama
        [rK] karalius
       *[rA] tūzas
    }
card-name = { $suit ->
        [C] kryžių
        [D] būgnų
        [H] čirvų
       *[S] pikų
    } { $rank }
trump-card = { $card }, koziris

we = Mes
they = Jie
dealer = Dalytojas
    .mark = D
away = nėra ryšio
deal-number = { $deal } dalijimas
score-of = Taškai: { $score }
tricks-of = Kirčiai: { $tricks }
seconds-left = Liko sekundžių: { $seconds }
your-hand = Jūsų kortos
your-turn = Jūsų eilė
your-lead = Jūs leidžiate
your-call = Jūsų žodis

now-lots = Burtai: kam dalyti…
now-first-dealer = { $who ->
        [me] Pagal burtus dalijate jūs
       *[other] Pagal burtus dalija { $name }
    }
now-shuffle = { $who ->
        [me] Jūs maišote
       *[other] Maišo { $name }
    }
now-cut = { $who ->
        [me] Jūs perkeliate
       *[other] Perkelia { $name }
    }
now-deal = { $who ->
        [me] Jūs dalijate
       *[other] Dalija { $name }
    }
now-sorting = Susidėliokite kortas
now-turn = Eina { $name }
now-between = Tuoj naujas dalijimas
trick-taken = { $who ->
        [me] Kirtis jūsų
       *[other] Ima { $name }
    }: { $why ->
        [highest_trump] vyriausias koziris
        [only_trump] vienintelis koziris
       *[highest_of_suit] vyriausia tos spalvos korta
    }{ $points ->
        [0] {""}
       *[other] , +{ $points }
    }

note = Pastaba
put-back = Grąžinti kortą į ranką
give-play = { $leads ->
        [true] Leisti
       *[false] Dėti
    } { $card }

why-wait = Dar ne jūsų eilė.
why-deal_over = Dalijimas baigtas.
why-must_follow = Reikia dėti tos pačios spalvos kortą ({ suit-name }). Jūsų rankoje: { $cards }.
why-play_a_card = Dabar reikia dėti kortą.
why-not_now = Dabar taip negalima.
why-not_in_hand = Šios kortos neturite.
why-unreadable = Šiame žaidime tokio ėjimo nėra.

table-tools = Stalas
menu = Meniu
side-panel = Rezultatas ir taisyklės
panel-menu = Meniu
panel-sheet = Rezultatas
panel-ladder = Kortų stiprumas
panel-last-trick = Paskutinis kirtis
panel-house-rules = Stalo taisyklės
panel-primer = Taisyklės per minutę
panel-settings = Nustatymai
panel-keys = Klaviatūra ir ekrano skaitytuvas
panel-leave = Palikti stalą
switch-to-3d = Rodyti 3D stalą
switch-to-2d = Rodyti 2D stalą
next-camera = Kita kamera
no-3d = Naršyklė dabar negali rodyti 3D, todėl stalas rodomas 2D.
sound-on = Įjungti garsą
sound-off = Išjungti garsą
home-keeping-seat = Į pradžią (vieta išliks)
leave-alone = Partija liks nebaigta.
leave-company = Už jus žais botas. Galite grįžti ta pačia nuoroda ir vėl užimti savo vietą.
stay = Likti
watching = Jūs stebite žaidimą. Žaidėjų kortos paslėptos.
stood-in = Už jus žaidžia botas.
take-seat-back = Grįžti į žaidimą
deals-so-far = Sužaisti dalijimai
no-trick-yet = Šiame dalijime kirčių dar nebuvo.
ladder-trumps = Koziriai, nuo vyriausio. Jūsiškiai apvesti.
ladder-plain = Paprastos spalvos, nuo vyriausios kortos.
full-rules = Visos taisyklės

deal-over = Dalijimas baigtas
last-deal = Paskutinis dalijimas:
match-over = Partija baigta
table-closed = Partija liko nebaigta
continue = Toliau
rematch = Dar partiją
rematch-offered = { $name } siūlo dar vieną partiją.
partner-named = Partneris: { $name }
change-seats = Persėsti
download-record = Išsaugoti įrašą

commentary = Žaidimo eiga
aloud-dealt = { $who ->
        [me] { $deal } dalijimas. Dalijate jūs.
       *[other] { $deal } dalijimas. Dalija { $name }.
    }
aloud-turn-up = Atversta korta: { $card }.
aloud-speaker = { $who ->
        [me] Jūs
       *[other] { $name }
    }
aloud-play = { aloud-speaker }: { $card }.
aloud-face-down = užverstų kortų: { $count }
aloud-says = { aloud-speaker }: { $words }
aloud-winning = { $who ->
        [me] Kol kas kirtį imate jūs.
       *[other] Kol kas kirtį ima { $name }.
    }
aloud-no-trick = Ant stalo dar nėra kortų.
aloud-low-time = Laikas baigiasi.
aloud-hand = { $count ->
        [0] Kortų neturite.
       *[other] Jūsų kortos: { $cards }.
    }
read-hand = Perskaityti mano kortas
read-trick = Perskaityti kirtį
read-score = Perskaityti rezultatą
keys-help =
    Tab pereina tarp mygtukų, ← → – tarp jūsų kortų.
    Enter arba tarpas pasirenka kortą arba paspaudžia mygtuką.
    Su ekrano skaitytuvu: H perskaito jūsų kortas, T – kirtį, S – rezultatą.
    Jei kortas dėliojate patys, Shift su ← → perkelia kortą.
    Esc uždaro langą arba grąžina pasirinktą kortą į ranką.

practice = Treniruotė
    .about = Kiekvienas prie stalo gali paprašyti eksperto patarimo. Partija neįtraukiama nei į reitingą, nei į statistiką.
    .without-expert = Žaidžiant tik su botais galima grąžinti ėjimą. Partija neįtraukiama nei į reitingą, nei į statistiką. Šioms taisyklėms dar nėra eksperto, todėl nėra ir patarimų.
hint = Patarimas
    .thinking = Ekspertas galvoja…
    .advice = Patarimas: { $action }.
take-back = Grąžinti ėjimą
to-replay = Partijos analizė
    .without-review = Partijos peržiūra
open-record = Atverti partijos įrašą
refused-no_expert = Šioms taisyklėms dar nėra eksperto, todėl nėra patarimų ir analizės.
refused-nothing_to_take_back = Kol kas nėra ko grąžinti: dar nieko nesirinkote.
ask-nothing = Neturite ko skelbti. Klausiama visų, kad nebūtų aišku, kas turi.

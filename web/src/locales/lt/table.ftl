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

ask-last_trump = Turite tik vieną kozirį. Galite jį atiduoti partneriui.
ask-answer = Partneris atiduoda paskutinį kozirį. Jei imate, pasirinkite savo paprastą kortą mainams.
ask-turned_ace = Atverstas { $turnUp }. Jei jį imate, pasirinkite, kurią savo kortą išmesite.
ask-play = Kozirių tūzas! Pasirinkite, ką išmesti už { $turnUp }.
ask-jink = Trys kirčiai! Baigti ir gauti { $stop } ar bandyti pilnatį: { $jink }, o atidavus kirtį – nieko?
offer-held = Tuoj jį pasiūlysite.
note = Pastaba
put-back = Grąžinti kortą į ranką
give-play = { $leads ->
        [true] Leisti
       *[false] Dėti
    } { $card }
give-offer = Atiduoti { $card }
give-accept = Atiduoti { $card }
give-rob = Išmesti { $card }
call-offer = Vis dėlto atiduoti
call-rob = Imti { $turnUp }
call-decline = { do-decline }
call-stop = Baigti: +{ $stop }
call-jink = Pilnatis: +{ $jink } arba 0
call-pass = { do-pass }
do-offer = Atiduoti { $card }
do-accept = Sutinku, mainais { $card }
do-decline = Nereikia
do-rob = Imti atverstą kortą, išmetama: { $card }
do-stop = Baigti
do-jink = Bandyti pilnatį
do-pass = { $phase ->
        [turned_ace] Neimti
        [play] Neimti
       *[last_trump] Pasilikti
    }
says-offer = Atiduodu paskutinį kozirį
says-accept = Sutinku
says-decline = Nereikia
says-diamond-ace = Turiu ⟦AD⟧
says-rob = Kozirių tūzas!
says-leave-ace = Neimu
says-stop = Baigiu
says-jink = Bandau pilnatį!

why-wait = Dar ne jūsų eilė.
why-deal_over = Dalijimas baigtas.
why-must_follow = Reikia dėti tos pačios spalvos kortą ({ suit-name }). Jūsų rankoje: { $cards }.
why-follow_or_trump = Reikia dėti tos pačios spalvos kortą ({ suit-name }) arba koziriuoti. Jūsų rankoje: { $cards }.
why-forced_out = Pirmoji korta – { $led }, ji vyresnė. Kozirio { $cards } pasilikti negalima.
why-lead_ban = Jūsų komanda dalijo, todėl negalite leisti kozirio, kol turite paprastą kortą.
why-lead_diamond_ace = Pirmąjį partijos dalijimą pradeda ⟦AD⟧.
why-last_trump_first = Pirma atiduokite paskutinį kozirį arba jį pasilikite.
why-already_exchanged = Jūsų komanda jau perdavė kozirį.
why-not_last_trump = Atiduoti galima tik vienintelį kozirį.
why-answer_first = Pirma atsakykite partneriui.
why-keep_diamond_ace = ⟦AD⟧ pradeda partiją, jo atiduoti negalima.
why-give_back_plain = Mainais reikia duoti paprastą kortą.
why-play_a_card = Dabar reikia dėti kortą.
why-jink_first = Pirma nuspręskite: baigti ar bandyti pilnatį.
why-turned_ace_first = Pirma paimkite atverstą tūzą arba jo atsisakykite.
why-no_robbing = Prie šio stalo atversta korta neimama.
why-too_late_to_rob = Atverstos kortos imti nebegalima.
why-name_discard = Pasirinkite, kurią kortą išmesti.
why-rob_needs_ace = Atverstą kortą ima tik tas, kieno rankoje { $cards }.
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
hint = Patarimas
    .thinking = Ekspertas galvoja…
    .advice = Patarimas: { $action }.
take-back = Grąžinti ėjimą
to-replay = Partijos analizė
open-record = Atverti partijos įrašą
refused-nothing_to_take_back = Kol kas nėra ko grąžinti: dar nieko nesirinkote.

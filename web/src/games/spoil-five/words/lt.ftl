spoil-five-trumps = Koziriai { $suit }
spoil-five-race = Lyderis: { $best } iš { $target }
spoil-five-draw-seats = Vietos pagal burtus

spoil-five-rule-robbing = Kozirių tūzo mainai
    .about = Kas turi kozirių tūzą, gali paimti atverstą kortą vietoj bet kurios savo.
spoil-five-rule-renege = Vyriausiojo kozirio pasilikimas
    .about = Vieną iš trijų vyriausių kozirių visada galima pasilikti, jei išleistas jaunesnis. Kai kur vienintelį tokį kozirį leidžiama pasilikti, kad ir kas būtų išleista.
    .value = { $value ->
        [any-sole] Vienintelį – visada
       *[above-lead] Jei vyresnis
    }

spoil-five-primer =
    Kozirių spalvą rodo atversta korta. Vyriausi koziriai – penkakė, berniukas ir ⟦AH⟧, kuris yra koziris visada.
    Iš raudonų kortų su skaičiais stipresnė didesnė, iš juodų – mažesnė.
    Dėkite tos pačios spalvos kortą arba koziriuokite, kaip norite. Jei tos spalvos neturite, dėkite bet ką.
    Ant kozirio reikia dėti kozirį, bet vieną iš trijų vyriausių galima pasilikti, jei jis vyresnis už išleistą.
    .figure = Vyriausi koziriai, kai kozirių spalva – pikai.

spoil-five-chapter-trumps = Koziriai
    .text = Trys vyriausi koziriai – kozirių penkakė, kozirių berniukas ir ⟦AH⟧, kuris yra koziris kiekviename dalijime.
    .hearts = Koziriai čirvai, nuo vyriausio.
    .diamonds = Koziriai būgnai.
    .black = Koziriai pikai; kryžių tvarka tokia pati. Dviakė vyresnė už dešimtakę.
spoil-five-chapter-plain = Paprastos spalvos
    .text = Vyriausias – karalius. Po figūrų atminkite: raudonose stipresnė didesnė korta, juodose – mažesnė.
    .red = Paprasti būgnai: tūzas jauniausias. Čirvų tvarka tokia pati, tik be tūzo.
    .black = Paprasti kryžiai; pikų tvarka tokia pati.
spoil-five-chapter-deal = Dalijimas ir kozirių tūzas
    .text =
        Perkelia dalytojo kaimynas iš dešinės. Kiekvienas gauna dvi kortas, paskui tris. Kita korta atverčiama: jos spalva yra koziriai.
        Jei turite tos spalvos tūzą, savo eilės metu pirmajame kirtyje galite jį paskelbti, paimti atverstą kortą ir užverstą išmesti bet kurią savo. Galima ir nutylėti, tiesiog dėti kortą.
        Jei atverstas pats tūzas, dalytojas gali jį paimti prieš pirmą ėjimą.
spoil-five-chapter-play = Kirtis
    .text =
        Dalytojo kaimynas iš kairės leidžia bet kurią kortą. Jei ji paprasta ir tos spalvos turite, dėkite ją arba koziriuokite, kaip norite. Jei neturite, dėkite bet ką.
        Kirtį ima vyriausias koziris, o jei kozirių nėra – vyriausia išleistos spalvos korta. Kas paėmė, tas leidžia.
    .trick = Koziriai pikai: ⟦9S⟧ kerta išleistą karalių.
spoil-five-chapter-renege = Kai išleistas koziris
    .text =
        Jei turite kozirį, privalote jį dėti. Bet vieną iš trijų vyriausių galite pasilikti, kai jis vyresnis už išleistą kortą. Svarbi tik pirmoji korta, o ne padėtos po jos.
        Todėl išleista penkakė ištraukia vienintelį berniuką ar ⟦AH⟧, o išleistas berniukas – vienintelį ⟦AH⟧.
    .held = Vienintelis paskutinio žaidėjo koziris – ⟦JS⟧. Jis vyresnis už išleistą damą, todėl jį galima pasilikti.

spoil-five-ask-turned_ace = Atverstas { $turnUp }. Jei jį imate, pasirinkite, kurią savo kortą išmesite.
spoil-five-ask-play = Kozirių tūzas! Pasirinkite, ką išmesti už { $turnUp }.
spoil-five-do-pass = Neimti
give-rob = Išmesti { $card }
call-rob = Imti { $turnUp }
do-rob = Imti atverstą kortą, išmetama: { $card }
says-rob = Kozirių tūzas!
says-leave-ace = Neimu
why-follow_or_trump = Reikia dėti tos pačios spalvos kortą ({ suit-name }) arba koziriuoti. Jūsų rankoje: { $cards }.
why-forced_out = Pirmoji korta – { $led }, ji vyresnė. Kozirio { $cards } pasilikti negalima.
why-turned_ace_first = Pirma paimkite atverstą tūzą arba jo atsisakykite.
why-no_robbing = Prie šio stalo atversta korta neimama.
why-too_late_to_rob = Atverstos kortos imti nebegalima.
why-name_discard = Pasirinkite, kurią kortą išmesti.
why-rob_needs_ace = Atverstą kortą ima tik tas, kieno rankoje { $cards }.

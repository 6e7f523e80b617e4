lesser-hint = Tai įprasto boto patarimas: ekspertas dar nepasiruošęs.

because-forced = Kito ėjimo taisyklės neleidžia.
because-judgement = Paprastos taisyklės čia nėra: taip mano ekspertas.
because-beats = Ši korta kerta { $best }, kol kas vyriausią kirtyje.
because-beats_cheaply = Tai jauniausia jūsų korta, kuri kerta { $best }.
because-keeps = Taip { $kept } liks kitam kirčiui.
because-draws_trumps = Leidžiant kozirį ištraukiami kitų koziriai.

because-offers = Partnerio rankoje vienintelis jūsų koziris gali būti naudingesnis.
because-accepts = Už paprastą kortą gaunate kozirį.
because-accepts_and_clears = Gaunate kozirį, o šią spalvą galėsite koziriuoti.
because-leads_a_winner = Varžovai neturi kuo jos nukirsti.
because-leads_the_top = Tai vyriausia likusi šios spalvos korta: ją kerta tik koziris.
because-partner_may_trump = Partneris šios spalvos neturi, tad galbūt koziriuos.
because-risks_nothing = Pati ši korta neatiduoda nė vienos akies.
because-leaves_to_partner = Kirtį kol kas ima partneris.
because-feeds_partner = Partnerio kirčio varžovai nebeatims, tad pridėkite akių: +{ $points }.
because-backs_partner = Kirtį kol kas ima partneris, o ši korta prideda akių: +{ $points }.
because-catches = Ji pagauna ⟦QC⟧, ir dalijimas iškart laimėtas.
because-saves_the_queen = Čia { $shamok } jūsų damos nepagaus, o kirtis tikras.
because-takes_points = Su ja kirtis tikras. Akių jame: { $points }.
because-clears_a_suit = Tai paskutinė jūsų šios spalvos korta: vėliau galėsite koziriuoti.
because-gives_least = Kirčio nepaimsite, o mažiau akių neatiduos jokia korta.
because-hopes_for_partner = Kirčio nepaimsite, bet partneris eina po jūsų.

because-robs = Gaunate kozirį { $taken } vietoj { $given }.
because-stops = Trys kirčiai – tikri taškai. Nepavykusi pilnatis neduoda nieko.
because-jinks = Už penkis kirčius taškų dvigubai, ir ekspertas rizikuotų.
because-jinks_safely = Dviejų paskutinių jūsų kortų niekas nenukirs.
because-takes = Jos jau niekas nenukirs: kirtis jūsų.
because-takes_the_third = Jos jau niekas nenukirs, o tai trečias jūsų kirtis.
because-saves_trumps = Taip koziriai liks vėlesniems kirčiams.
because-leads_the_best = Neturite nei kozirių, nei savo spalvoje vyresnės kortos.
because-throws = Kirčio nepaimsite, tad atiduokite mažiausiai reikalingą kortą.
because-spoils = Ji kerta { $best } žaidėjo, kuris arti laimėjimo.

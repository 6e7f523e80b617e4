because-robs = Gaunate kozirį { $taken } vietoj { $given }.
because-takes = Jos jau niekas nenukirs: kirtis jūsų.
because-saves_trumps = Taip koziriai liks vėlesniems kirčiams.
because-leads_the_best = Neturite nei kozirių, nei savo spalvoje vyresnės kortos.
because-throws = Kirčio nepaimsite, tad atiduokite mažiausiai reikalingą kortą.

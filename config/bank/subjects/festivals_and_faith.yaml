# Subjects of conversation: festivals and faith. Model-written.
christmas:
  words: natal, natais, consoada, presépio, missa do galo, bolo rei
  unless: terra natal, cidade natal, aldeia natal, país natal, pré natal
  say:
    - No Natal juntava-se a família toda.
    - Íamos ao musgo para fazer o presépio.
    - Este ano passo o Natal em casa do meu filho.
  remarks:
    - O Natal mexe com muitas lembranças.
    - Cada casa tem o seu Natal.
  past:
    - O que não podia faltar na mesa de Natal?
    - Quem se juntava na noite de Natal?
    - O que aparecia no sapatinho, pelo Natal?
    - Como se enfeitava a casa para o Natal?
  present:
    - O que é mais importante para si, no Natal?
    - Como era o Natal quando era criança?
  future:
    - O que gostava de ter na mesa, este Natal?
  sad:
    - Como tem sido, para si, a época do Natal?
new_year:
  words: ano novo, passagem de ano, réveillon, janeiras, dia de reis, cantar os reis
  say:
    - Na passagem de ano batíamos tachos à janela.
    - Andávamos de porta em porta a cantar as janeiras.
    - Passei o Ano Novo com a família.
  remarks:
    - Cada terra entra no ano à sua maneira.
    - A viragem do ano tem os seus costumes.
  past:
    - O que se fazia para dar sorte no ano novo?
    - O que se dava a quem cantava as janeiras?
    - Com quem gostava de entrar no ano novo?
  present:
    - O que deseja para o ano novo?
    - Como se festejava o começo do ano na sua terra?
easter:
  words: páscoa, folar, folares, semana santa, quaresma, domingo de ramos, visita pascal, sexta feira santa
  say:
    - Na Páscoa o padre vinha a casa com a cruz.
    - A minha madrinha dava-me sempre um folar.
    - Na Semana Santa não se comia carne.
  remarks:
    - A Páscoa tem costumes diferentes em cada terra.
    - A Páscoa é uma época de muitas tradições.
  past:
    - Que costumes de Páscoa havia na sua terra?
    - O que ia para a mesa no domingo de Páscoa?
    - O que davam os padrinhos pela Páscoa?
  present:
    - De que gosta mais no tempo da Páscoa?
    - Como é o folar da sua terra?
carnival:
  words: carnaval, carnavais, entrudo, caretos, mascarados, escola de samba
  say:
    - No Entrudo vestíamo-nos com roupa velha.
    - Aqui no lar fizeram uma festa de Carnaval.
    - O carnaval era na rua, todo mundo fantasiado.
  remarks:
    - No Carnaval, ninguém leva a mal.
    - Cada terra brinca ao Carnaval à sua maneira.
  past:
    - Quem era o maior folião, no Carnaval da sua terra?
    - Que partidas se pregavam no Carnaval?
    - O que se comia pelo Carnaval?
  present:
    - No Carnaval, prefere entrar na brincadeira ou ficar a ver?
    - Como era o Carnaval na sua terra?
popular_saints:
  words: santos populares, noite de são joão, pelo são joão, festa de são joão, festas de são joão, pelo santo antónio, noite de santo antónio, marchas populares, manjerico, manjericos, saltar a fogueira, festa junina, festas juninas
  say:
    - Na noite de São João saltávamos a fogueira.
    - Gosto de ver as marchas populares.
    - Tinha festa junina, com quadrilha e tudo.
  remarks:
    - Junho é mês de festa na rua.
    - Nos santos populares, a noite é comprida.
  past:
    - O que se cantava nas noites dos santos populares?
    - O que se comia nessas noites de junho?
    - Chegou a saltar a fogueira?
  present:
    - De que gosta mais nos santos populares?
    - Qual dos santos se festeja mais na sua terra?
village_feast:
  words: romaria, romarias, arraial, arraiais, festa da aldeia, festas da aldeia, festa da terra, festas da terra, festa da minha terra, padroeira, padroeiro, quermesse, foguetes, Feiras Novas, festa da Senhora, festas da Senhora, festa do Senhor, mordomo, mordoma, dia da festa
  say:
    - Em agosto era a festa da padroeira.
    - Íamos a pé à romaria, com o farnel à cabeça.
    - No arraial havia música e foguetes.
  remarks:
    - Cada terra tem brio na sua festa.
    - Uma festa dessas mexe com a terra toda.
  past:
    - Do que gostava mais na festa?
    - O que se comia no dia da festa?
    - Estreava-se roupa para a festa?
    - A que santo era dedicada a festa?
  present:
    - Do que gosta mais na festa?
    - A festa mudou muito, desde a sua mocidade?
procession:
  words: procissão, procissões, andor, andores, vestida de anjinho, vestido de anjinho
  say:
    - A procissão dava a volta à aldeia toda.
    - O meu pai levava sempre o andor.
    - Fui vestida de anjinho na procissão.
  remarks:
    - Uma procissão traz a terra toda à rua.
    - Uma procissão leva muito tempo a preparar.
  past:
    - Qual era o momento mais bonito da procissão?
    - Que santos saíam na procissão?
    - Ia na procissão ou ficava a ver passar?
  present:
    - O que mais lhe toca numa procissão?
    - Como é a procissão da sua terra?
fair:
  words: à feira, na feira, da feira, uma feira, dia de feira, as feiras, nas feiras, farturas, carrossel
  unless: segunda feira, terça feira, quarta feira, quinta feira, sexta feira, santa maria da feira
  say:
    - Íamos à feira de quinze em quinze dias.
    - Na feira vendia-se de tudo, até gado.
    - Gostava de comer uma fartura na feira.
  remarks:
    - Numa feira há de tudo um pouco.
    - A feira também é lugar de encontro.
  past:
    - Qual era a parte mais animada da feira?
    - Como se fazia o caminho até à feira?
    - Regateava-se muito na feira?
  present:
    - O que gosta mais de ver numa feira?
    - Tem jeito para regatear na feira?
birthday:
  words: aniversário, aniversários, festa de anos, dia de anos, dia dos meus anos, faz anos, fez anos, bolo de anos, cantar os parabéns, fiz anos
  unless: aniversário da morte, aniversário de casamento
  say:
    - A minha neta faz anos no sábado.
    - Ontem houve cá uma festa de anos.
    - Naquele tempo nem se festejava o aniversário.
  remarks:
    - Um dia de anos merece ser lembrado.
    - Cada família festeja os anos à sua maneira.
  past:
    - O que lhe sabe melhor num dia de anos?
    - Qual foi o aniversário de que guarda melhor lembrança?
    - Em criança, festejavam-se os anos em sua casa?
  present:
    - O que não pode faltar num dia de anos?
    - Qual foi a melhor prenda de anos que recebeu?
own_birthday:
  event: true
  mood: good
  words: hoje + faço anos, hoje é o meu aniversário, hoje é meu aniversário, hoje + dia dos meus anos
  say:
    - Sabe que hoje faço anos?
    - Hoje é o meu aniversário.
    - Faço anos hoje, já são oitenta e sete.
  remarks:
    - Muitos parabéns pelo seu dia.
    - Um dia destes só vem uma vez por ano.
  present:
    - Como gostava de festejar os seus anos?
    - Qual foi o dia de anos de que guarda melhor lembrança?
mass:
  words: missa, missas, eucaristia, sacristão, comungar
  unless: missa do galo, missa de sétimo dia
  say:
    - Ao domingo íamos todos à missa.
    - Agora vejo a missa pela televisão.
    - A missa ainda era em latim.
  remarks:
    - Para muita gente, a missa marca a semana.
    - A missa também junta as pessoas.
  past:
    - Como era a saída da missa, na sua terra?
    - Que cânticos se ouviam na missa?
  present:
    - Que parte da missa lhe diz mais?
    - Há algum cântico da missa de que goste muito?
church:
  words: igreja, igrejas, capela, capelinha, paróquia, sinos, o adro, no adro
  say:
    - A igreja da minha terra é muito bonita.
    - Eu é que enfeitava a capela.
    - A gente se encontrava sempre na igreja.
  remarks:
    - Uma igreja guarda muita história de uma terra.
    - Pelas igrejas passam muitas gerações.
  past:
    - O que havia de mais bonito nessa igreja?
    - Como era essa igreja por dentro?
    - Em que dias a igreja se enchia mais?
  present:
    - O que sente ao entrar numa igreja?
    - Qual é a igreja que lhe diz mais?
priest:
  words: padre, padres, pároco, senhor prior, senhor abade, vigário
  unless: padre nosso, conto do vigário
  say:
    - O padre da minha terra conhecia toda a gente.
    - Hoje veio cá o senhor padre.
    - Quem mandava na aldeia era o pároco.
  remarks:
    - O padre costuma conhecer meio mundo.
    - Cada padre tem a sua maneira de ser.
  past:
    - Como eram os sermões desse padre?
    - Como se dava o povo com o padre?
    - Houve algum padre que marcasse a sua vida?
  present:
    - O que aprecia mais num padre?
    - Houve algum padre que marcasse a sua vida?
prayer:
  words: rezar, rezo, rezava, rezávamos, rezei, o terço, meu terço, oração, orações, novena, orar, terço + rezar, terço + rezo, ave maria, ave marias
  say:
    - Rezo o terço todas as noites.
    - A minha avó ensinou-me a rezar.
    - A gente rezava antes de dormir.
  remarks:
    - Há quem encontre muito sossego na oração.
    - Cada pessoa tem a sua maneira de rezar.
  past:
    - Que oração lhe ficou mais no coração?
    - Com quem aprendeu as primeiras orações?
    - Em sua casa rezava-se em família?
  present:
    - Qual é a oração que lhe diz mais?
    - Com quem aprendeu a rezar?
  sad:
    - Rezar traz-lhe algum consolo?
has_faith:
  event: true
  words: tenho muita fé, minha fé, tenho fé, sou muito devota, sou muito devoto, sou devota, sou devoto, sou católica, sou católico, acredito em deus, minha devoção, nossa senhora + valeu, nossa senhora + devoção, nossa senhora + fé, agarro me a Deus
  say:
    - Tenho muita fé em Nossa Senhora.
    - Foi a minha fé que me aguentou.
    - Sou devoto de Santo António desde pequeno.
  remarks:
    - A fé acompanha muita gente a vida toda.
    - A fé é uma coisa muito de cada um.
  past:
    - Em que momentos a fé lhe valeu mais?
    - De quem lhe veio essa fé?
    - A sua fé foi mudando com os anos?
  present:
    - O que é que a fé lhe dá, no dia a dia?
    - De quem lhe veio essa fé?
fatima:
  words: a fátima + fui, a fátima + fomos, a fátima + íamos, a fátima + ia, ir a fátima, fátima a pé, em fátima, senhora de fátima, santuário de fátima, cova da iria, pastorinhos
  say:
    - Fui a Fátima a pé três vezes.
    - Todos os anos íamos a Fátima em maio.
    - Tenho uma Nossa Senhora de Fátima no quarto.
  remarks:
    - Fátima diz muito a muita gente.
    - A Fátima vai gente de todo o lado.
  past:
    - Que lembrança mais forte guarda de Fátima?
    - Como se fazia o caminho até Fátima?
    - Chegou a ver a procissão das velas, em Fátima?
  present:
    - O que significa Fátima para si?
    - Costuma acompanhar as cerimónias de Fátima?
made_a_vow:
  event: true
  words: fiz uma promessa, fez uma promessa, fiz promessa, fez promessa, pagar uma promessa, pagar a promessa, pagar promessa, cumprir a promessa, cumprir uma promessa, prometi + nossa senhora
  say:
    - Fiz uma promessa quando o meu filho esteve doente.
    - A minha mãe foi de joelhos pagar a promessa.
    - Prometi a Nossa Senhora uma vela da minha altura.
  remarks:
    - Uma promessa é coisa que se leva a sério.
    - Por trás de uma promessa há sempre muito sentimento.
  past:
    - Na sua terra era costume fazer promessas dessas?
    - A que santo foi feita a promessa?
    - Como se cumpria uma promessa dessas?
first_communion:
  words: primeira comunhão, comunhão solene, catequese, catecismo, crisma, catequista
  say:
    - Fiz a primeira comunhão com um vestido emprestado.
    - Ao sábado tínhamos catequese.
    - A minha bisneta vai fazer a primeira comunhão.
  remarks:
    - São coisas que marcam a infância.
    - A catequese e a comunhão juntam muitas crianças.
  past:
    - Que lembrança guarda do tempo da catequese?
    - Como iam vestidas as crianças na primeira comunhão?
    - Fazia-se festa em casa, no dia da comunhão?
  present:
    - Como era a catequese quando era criança?
    - Como se festejava a primeira comunhão na sua terra?
legends:
  words: bruxa, bruxas, bruxaria, moura encantada, almas penadas, mau olhado, assombração, fantasmas
  say:
    - Diziam que havia bruxas na encruzilhada.
    - O meu avô jurava que tinha visto almas penadas.
    - O povo falava que tinha assombração naquela casa.
  remarks:
    - Cada terra tem os seus mistérios.
    - Essas histórias passam de boca em boca.
  past:
    - Que outras histórias de arrepiar se contavam na sua terra?
    - As pessoas acreditavam mesmo nessas histórias?
    - Quem contava melhor essas histórias?
  present:
    - Que histórias dessas se contavam na sua terra?
    - Acha que há alguma verdade nessas histórias?
not_religious:
  event: true
  words: não sou de missas, não sou muito de igreja, não sou de igrejas, não sou religioso, não sou religiosa, não tenho religião, não acredito em deus, sou ateu
  say:
    - Eu não sou de missas.
    - Não sou religioso, mas respeito quem é.
    - Não tenho religião nenhuma.
  remarks:
    - Cada um tem a sua maneira de ver.
    - Há muitas maneiras de levar uma vida direita.
  present:
    - Na sua família, como se via a religião?
    - Que valores têm guiado a sua vida?

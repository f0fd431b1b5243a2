# Subjects of conversation: weather and seasons. Model-written.
rain:
  words: chuva, chuvas, chover, chove, choveu, chovia, chuvoso, aguaceiro, chovendo
  say:
    - Hoje não para de chover.
    - Chovia tanto que chegávamos todos encharcados.
    - Tá chovendo desde cedo.
  remarks:
    - A chuva muda logo o dia.
    - A chuva nem sempre vem quando se quer.
  past:
    - Como se passavam os dias de chuva, antigamente?
    - Como é que as pessoas se abrigavam da chuva?
    - Na sua terra, como se adivinhava que vinha chuva?
  present:
    - O que gosta de fazer num dia de chuva?
    - Gosta de ouvir a chuva a cair?
sunshine:
  words: está sol, dia de sol, apanhar sol, solinho, dia + bonito + está, está bom tempo, sol + quentinho, tomar sol, ensolarado, dia lindo, lindo dia, estar ao sol, faz sol
  say:
    - Hoje está um dia de sol muito bonito.
    - Estive lá fora a apanhar sol.
    - Este solinho sabe mesmo bem.
  remarks:
    - Com sol, o dia tem outra cara.
    - Um bocadinho de sol faz diferença.
  past:
    - Qual é o seu cantinho preferido para apanhar sol?
    - Como gostava de aproveitar um dia de sol?
    - Prefere o sol da manhã ou o da tarde?
  present:
    - O que lhe apetece fazer num dia de sol?
    - Qual é o seu cantinho preferido para apanhar sol?
cold_weather:
  words: está frio, muito frio, tanto frio, faz frio, fazia frio, que frio, um frio, geada, frieiras, tenho frio, frio de rachar, gelado + tempo
  say:
    - Hoje está um frio de rachar.
    - Fazia tanto frio que a água gelava no tanque.
    - De manhã estava tudo branco de geada.
  remarks:
    - Há frio que chega aos ossos.
    - Com frio, tudo custa um pouco mais.
  past:
    - Como é que as pessoas se aqueciam, com esse frio?
    - Que roupa se usava contra o frio?
    - O que se comia nos dias de frio?
  present:
    - O que lhe sabe bem num dia de frio?
    - Na sua terra fazia muito frio?
hot_weather:
  words: está calor, muito calor, tanto calor, faz calor, fazia calor, que calor, um calor, calorão, abafado
  say:
    - Está um calor que não se pode.
    - Fazia tanto calor que dormíamos na eira.
    - Hoje o tempo está abafado.
  remarks:
    - Com calor, tudo pede mais vagar.
    - No calor, uma sombra vale muito.
  past:
    - O que se bebia para matar a sede, nesses calores?
    - Como se mantinha a água fresca, antigamente?
    - Onde se estava melhor nas horas de calor?
  present:
    - O que lhe sabe bem num dia de calor?
    - Dá-se melhor com o calor ou com o frio?
snow:
  words: neve, nevar, neva, nevando, nevado
  say:
    - Na minha terra caía neve todos os invernos.
    - A primeira vez que vi neve já era casada.
    - Dizem que vai nevar na serra.
  remarks:
    - A neve deixa tudo branco e calado.
    - Com neve, a terra nem parece a mesma.
  past:
    - Como se passava um dia de neve?
    - O que faziam as crianças quando nevava?
    - Como se andava pelos caminhos com neve?
  present:
    - Que lembranças lhe traz a neve?
    - Na sua terra costumava nevar?
storm:
  words: trovoada, trovoadas, trovões, relâmpagos, temporal, tempestade, vendaval, ventania, granizo, ciclone
  say:
    - Esta noite houve uma trovoada enorme.
    - Veio um temporal que levou as telhas.
    - Está muito vento lá fora.
  remarks:
    - O mau tempo mete respeito.
    - A natureza tem muita força.
  past:
    - O que se fazia em casa quando vinha temporal?
    - O temporal chegou a fazer estragos?
    - Na sua terra rezava-se a Santa Bárbara, com mau tempo?
  present:
    - O mau tempo mete-lhe medo, ou gosta de ver?
    - Como eram os temporais na sua terra?
grey_day:
  words: nevoeiro, neblina, nublado, enevoado, dia cinzento, céu + cinzento, tempo + encoberto
  say:
    - Hoje está um nevoeiro que não se vê nada.
    - O céu está cinzento, nem parece de dia.
    - De manhã havia sempre neblina no vale.
  remarks:
    - Com o tempo fechado, o dia parece outro.
    - Sem sol, a luz é logo outra.
  past:
    - Como se dava com o caminho, em dias de nevoeiro?
    - Como se adivinhava o tempo, antigamente?
    - O que se fazia nos dias de tempo fechado?
  present:
    - O que lhe anima um dia cinzento?
    - Como se adivinhava o tempo, na sua terra?
winter:
  words: inverno, invernos, invernia
  say:
    - Os invernos dantes eram muito mais duros.
    - No inverno anoitece tão cedo.
    - Não gosto nada do inverno.
  remarks:
    - No inverno as noites são compridas.
    - O inverno puxa para dentro de casa.
  past:
    - Como se passavam os serões de inverno?
    - Como se aquecia a casa no inverno?
    - Que comida sabia melhor no inverno?
  present:
    - O que lhe dá mais conforto no inverno?
    - Como eram os invernos na sua terra?
summer:
  words: no verão, o verão, do verão, de verão, verões
  say:
    - No verão a aldeia enchia-se de gente.
    - Gosto do verão, os dias são grandes.
    - O verão era a melhor época do ano.
  remarks:
    - No verão os dias rendem mais.
    - O verão tem outro ritmo.
  past:
    - Como se passavam as noites de verão?
    - Que sabores lhe lembram o verão?
    - Qual foi o verão de que guarda melhor lembrança?
  present:
    - O que lhe sabe melhor no verão?
    - Como eram os verões na sua terra?
spring:
  words: primavera, primaveras, andorinhas, em flor
  say:
    - Já cheira a primavera.
    - Na primavera os campos ficavam todos em flor.
    - Já chegaram as andorinhas.
  remarks:
    - Na primavera tudo volta a rebentar.
    - A primavera muda a cara dos campos.
  past:
    - Como ficava a sua terra na primavera?
    - Que cheiros lhe lembram a primavera?
    - Que trabalhos trazia a primavera?
  present:
    - De que gosta mais na primavera?
    - Como ficava a sua terra na primavera?
autumn:
  words: outono, outonos, folhas + cair, folhas + caem
  say:
    - No outono as folhas começam a cair.
    - Gosto das cores do outono.
    - O outono era tempo de muito trabalho.
  remarks:
    - O outono tem cores muito suas.
    - No outono, os dias vão encolhendo.
  past:
    - O que se colhia no outono, na sua terra?
    - Que cheiros lhe lembram o outono?
    - Como se preparava a casa para o frio, no outono?
  present:
    - Que sabores lhe lembram o outono?
    - Como era o outono na sua terra?

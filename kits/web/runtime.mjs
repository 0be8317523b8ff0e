// Generated from evenmatch's Python runtime by tools/generate_kits.py: do not edit. MIT licence.
import{Append as _,BufferOf as AA,BufferSize as Bk,Characters as FX,Count as W,Counting as CO,EndToEnd as DP,Entries as FY,Failure as M,FailureKind as AX,FailureText as Cp,Filled as Bp,FreshRandom as FZ,FromBase64 as Ga,Gather as CP,Has as Cq,Identical as Ap,IsBool as AM,IsDict as Ao,IsInstance as Bw,IsList as Al,IsNumber as AB,IsText as Ak,Item as R,Keys as DQ,Lookup as DR,NewDict as AD,Now as DS,NumberText as Gb,OuterSum as DT,Products as Cr,Put as Ax,Read as AN,Remove as DU,RemoveLast as Gc,Scatter as Gd,SetItem as Cs,ToBase64 as Ge,Truncated as DV,Utf8 as Gf,Warn as Gg,Write as DW,Xor as BI,Instance as T,Each2 as AO}from"./native.mjs";
function Gh(a,e){let f,c,g,h,i,d,j,b;f=AE(E(Ab(a.ad,2),1),0);c=E(1,e.cE);g=D(B(0.001,Ab(e.aq,2)),B(0.05,f));h=D(a.skill,a.bb);i=As(h,E(-0.05,B(4,BZ)),D(1.05,B(4,BZ)));d=D(D(D(a.Y,B(2,a.w)),a.ar),Ab(e.bS,2));d=D(d,B(0.01,f));j=AP(G(0.09,d),1);b=a.p();b.I=D(B(E(1,g),a.I),B(g,DX));b.skill=i;b.bb=Z(O(i,h),B(c,a.bb),0.0);b.Y=B(d,j);b.w=B(B(c,D(a.w,a.ar)),j);b.ar=D(B(Ab(c,2),a.ar),B(E(1,Ab(c,2)),Ab(e.bw,2)));return b}
const Ag=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.abs(a))):Math.abs(a);
function Gi(e,b,c,d){let a;d??=Ca;c??=Ca;b??=Ca;a=new Gj();a.q=e;a.Z=b;a.h=c;a.i=d;a.cF();return a}
const D=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a+b:(c=AQ(a,b,"float"))?AO(c,(a,b)=>a+b):Gk(a,b);
function Gk(a,b){if(Al(a))return[...C(a),...C(b)];return(Ak(a)?(""+K(a)+K(b)):D(X(a),X(b)))}
function Gl(a,c){let b;b=B(0.3,E(c,a.aK));a.bT=D(a.bT,B(b,Z(I(b,0),a.cG,a.cH)));a.cG=0.0;a.cH=0.0}
function Gm(a,b,i){let c,f,g,e,d,h,j;c=a.v;f=I(0,a.b);g=B(AE(E(b,c),0.0),f);e=I(3600,g);if(F(AI(e))){a.bx=Af([a.bU,a.bx]).map((k)=>Z(e,...C(k)));a.aa=Z(e,0.0,a.aa)}d=B(g,Ad(U(1000000000.0,c),I(b,1000000000.0)));h=B(d,I(3600,d));a.S=D(a.S,Z(Av(i,I(0,d)),d,D(h,10)));j=Ad(Ad(U(c,D(DS(),86400)),U(E(c,3600),b)),I(b,1000000000.0));a.v=Z(Av(f,j),AE(c,b),b);a.at=Z(i,1.0,a.at);return h}
function Gn(a,k,l){let c,d,g,h,e,f,b,i,j;j=CQ(a).bc();[c,d]=C(k.bc());[g,h]=C(j);e=A(Am(l,null,1),N([H(),null,null]));f=G(e,D(e,A(a,"absence")));b=B(f,D(AE(E(c,g),0),B(A(a,"rust"),At(A(a,"variance")))));i=D(B(A(f,N(["...",null])),E(B(1.1,h),d)),B(B(0.03,A(b,N(["...",null]))),A(b,N(["...",null,H()]))));return DY(E(c,b),D(d,i))}
function CR(a,b,c){a.J=b;a.r=c}
function Go(c,a,b){b??=false;if(F(a.r.by))return Gp(c,a,b);if(Ap(a.r.bz,"fight"))return Gq(c,a,b);return Gr(c,a,b)}
function CS(b){let a;a=new Gs();a.au=b;return a}
function DZ(b){let a;a=b.p();a.aL=0.0;a.av=0;return a}
const Ct=(b)=>!F(C(b).filter((a)=>!F(a)).map((a)=>true));
function Gt(a,d,c,e){let b;if(AB(a))return Bp(1,(((a<0)?(a+d):a)*c));if(Ak(a)||(a instanceof Ea)){b=(Ak(a)?[0,d]:a.dx(d));_(e,(R(b,1)-R(b,0)));return CO((R(b,1)-R(b,0)),(R(b,0)*c),c)}a=Ae(a);a=(Ap(a.z,"bool")?CT(a):a);_(e,a.K);return((c==1)?a.data:B(a,c).data)}
const Cb=(b)=>F(C(b).filter((a)=>F(a)).map((a)=>true));
const AF=(a)=>$([a],CO(a,0,1),"int");
const Gu=(a)=>B(Eb(a),Ah(D(Ag(a),At(D(B(a,a),1)))));
function Bx(b,d,c){let a;a=Ec(b.data,0,b.K);return(F(c)?Cc(1,a):a)}
const BJ=(a)=>Bx(B(-1,a));
const By=(a,b)=>O(Aw(O(Ae(a),0),b),0);
const AI=(a,b)=>(Bc(a)?F(a):I(0,Aw(AR(Ae(a),0),b)));
function Cd(d,e,f){let a,b,c;a=Ed(d,e);b=A(a.a,-1);c=AJ(Bd(a.K,b)).map((g)=>Ec(a.data,B(g,b),b));return Ee(a,CP(a.data,AA(c)),f)}
const Ce=(a)=>B(-1,Cd(B(-1,Ae(a))));
function Aw(d,e,f){let a,b,c;a=Ed(d,e);b=A(a.a,-1);c=Be(A(a.a,H(null,-1)));return Ee(a,Cr(a.data,Bp(b,1),1,c,b,1),f)}
function Ai(a){if(!(a instanceof AG)||!F(a.a))return BK(a);return(O(W(a.a),1)?Aa(a):C(a).map((b)=>Ai(b)))}
const Ef=(a)=>(Ap(Cf(a),"float32")?4:8);
function Ae(a){let c,d,i,b,e,f,g,h,j;if(a instanceof AG)return a;c=(Al(a)?a:[a]);d=AA(c);if(d!=null){e=(W(c)>0);i=(F(e)?AM(R(c,0)):e);return $((Al(a)?[W(c)]:[]),d,(F(i)?"bool":"float"))}if(Al(a)){f=[];for(let l of a)_(f,Ae(l));g=f}else{g=[null]}b=g;for(let k of b)if((k==null)||!Cu(k.a,R(b,0).a))return null;j=[W(b),...C(R(b,0).a)];h=[];for(let m of b)_(h,m.data);return $(j,DP(h),R(b,0).z)}
function Eg(c,d,e,b){let a;b??=false;a=new Gv();a.aK=c;a.v=d;a.s=e;a.at=b;return a}
function CU(b){let a,c;[a]=C(A(b.T,"guessing"));[c]=C(A(b.T,"slip"));return[a,E(1,B(E(1,a),c))]}
function A(a,b){let c,d;if(Al(a)){if(AB(b))return R(a,((b<0)?(b+W(a)):b));c=b.dx(W(a));d=[];for(let e=R(c,0);e<R(c,1);e++)_(d,R(a,e));return d}if(Ao(a))return DR(a,b);return(Bw(a)?a:Ae(a)).bV(b)}
const Eh=(a)=>Am(a,null,2);
function Ei(a){if(I(Ag(a.av),3))return null;return(I(0,a.av)?"hardest":"easiest")}
const U=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<=b:(c=AQ(a,b,"bool"))?AO(c,(a,b)=>+(a<=b)):U(X(a),X(b));
function Gw(c,d,b,a){if(O(CV(b),1)){V(a,"may_fall",0);V(a,"may_rise",0);return a}V(a,"may_fall",AR(CW(c,d,b,1.0),"easiest"));V(a,"may_rise",AR(CW(c,d,b,-1.0),"hardest"));V(a,"trim",B(A(a,"trim"),O(A(a,"aim"),b.y)));V(a,"aim",b.y);return a}
function N(b){let a;a=new Ej();a.eW=b;return a}
function Ed(f,b){let a,d,e;a=Ae(f);if(b==null)return $([a.K],a.data);d=W(a.a);if((b==-1)||(b==(d-1)))return a;e=[];for(let c=0;c<d;c++){if(!!(c==b))continue;_(e,c)}return CX(a,[...C(e),b])}
function CY(a){a=C(a);return AJ(W(a)).map((b)=>R(a,E(E(W(a),1),b)))}
function Bq(b,c){let a;a=new Ek();a.h=b;a.i=c;a.cF();return a}
function El(a,d,b,c){let e,f;e=E(d,b);f=E(c,d);return[Br(d,b,c),AV(G(e,a)),AV(G(f,a)),AV(G(E(e,f),D(E(c,b),G(a,10)))),E(B(2,I(G(D(b,c),2),d)),1),AV(G(G(b,2),a)),AV(G(G(c,2),a))]}
function CZ(a){let b;if(a instanceof Ek)return a;b=Em(a);if(b==null)throw M(("a band is two numbers, written LOW:HIGH or (low, high), not "+Y(a)));return Bq(...C(b))}
function Cv(b){let a,c;a=new Gx();a.dy=Ca;a.cI=true;a.bW=true;a.J="bayes-1";En(a,b);a.bX=Gy(a.dz);a.L=Gz(a.bX);if(b.aM==null){a.M=BL(a.bY())}else{c=a.L.p();c.skill=E(D(a.L.skill,b.aM),a.bY());a.L=c}return a}
function GA(a){a.eX();return a}
function Cw(b,c,d,e,f,g,h,i,j){let a;a=new GB();a.I=b;a.skill=c;a.bb=d;a.Y=e;a.w=f;a.ar=g;a.bZ=h;a.b=i;a.ad=j;return a}
const BM=(a)=>Au((((-1*a)*a)/2));
const Av=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0&&b!=0:(c=AQ(a,b,"bool"))?AO(c,(a,b)=>+(a!=0&&b!=0)):Av(X(a),X(b));
function Eo(a,c){let e,d;e=Cx(c,W(a));a=Cx(a,W(c));c=e;d=[];for(let b=0;b<W(a);b++)_(d,((R(a,b)==1)?R(c,b):R(a,b)));return d}
const GC=(a,b)=>D(AK(b),a);
function GD(){let a;a=new GE();return a}
function GF(){let a;a=new GG();return a}
function GH(){let a;a=new GI();return a}
function GJ(){let a;a=new GK();return a}
function GL(){let a;a=new GM();return a}
function GN(){let a;a=new GO();return a}
function GP(){let a;a=new GQ();return a}
function GR(){let a;a=new GS();return a}
function GT(){let a;a=new GU();return a}
function Cg(d,a){let b;a??=0;b=[];for(let c of d){_(b,((c+a)%65536));a=Math.floor((c+a)/65536)}return b}
function AS(a,b){if(Ap(b,"float32")){a=GV(a)}else{if(Ap(b,"bool")){a=AR(a,0)}else{a=(Ap(b,"int")?BN(a):D(a,0.0))}}return $(a.a,a.data,b)}
function GW(b){let a;a=[];for(let c of C(b))for(let d of C(c))_(a,d);return a}
function GX(a){let b;b=Ac(((BO(a)&&!Ak(a))?a:[a])).map((c)=>AT(c,"a step"));if(!F(b)||U(An(b),0))throw M(("steps are one or more sizes above 0, not "+Y(a)));return b}
function J(a,b){if(Ao(a)){if(!Cq(a,b))throw M(Y(b),"KeyError")}else{if(!(Bw(a)||(Al(a)&&(AB(b)&&I(b,W(a))))))throw M((""+Y(a)+" has no "+Y(b)),"TypeError")}return A(a,b)}
const GY=(a)=>((a==null)?null:Ay(a,"chance, the score of guessing,",0,0.9));
function Ac(a){if(!BO(a))throw M((""+Y(a)+" is not a list"),"TypeError");return C(a)}
function GZ(f,j){let a,g,h,c,d;a=f.aw;if(!F(a.Z))throw M("this game gives an action mask, but its actions are continuous: remove the mask");g=J(f.bd,"action");h=[L(a.q)];try{c=Ac(j).map((b)=>(O(((b instanceof AG)?b.a:null),h)?b:Ep(g,b)))}catch(e){if(S(["InputError","ValueError","KeyError","TypeError"],AX(e))){throw M(("the action mask does not fit the game's action space: "+Y(Cp(e))))}else{throw e}}for(let i of Ac(Bf(Ac(c).map((k)=>L(k)))))if(!O(i,L(a.q)))throw M(("the action mask has "+K(i)+" entries, but there are "+K(L(a.q))+" choices"));d=AR(Am(c),0);if(!Ct(Ac(a.dA(d)).map((l)=>By(AI(l,1)))))throw M("the action mask forbids every choice: allow at least one until the round ends");return d}
function Ha(f,i,b){let a,c,d,g,h;b??=Infinity;try{a=Eq(J(f.bd,"observation"),i)}catch(e){if(S(["InputError","ValueError","KeyError","TypeError"],AX(e))){throw M(("the observation does not fit the game's observation space: "+K(Cp(e))))}else{throw e}}c=I(Ag(a),b);if(I(Cy(c),a.K)){d=AL(BJ(c));g=B((", within ±"+Bl(b)),I(b,Infinity));h=J(f.aN,BP(d,A(a.a,1)));throw M((""+K(h)+" is "+Bl(J(a.dB,d))+": make the game give finite observations"+K(g)))}return a}
function Hb(e,a,b){let c,d;b??=Bz;[c,d]=C(Er(e,a,b));return E(c,B(B(b.cJ,d),Ah(G(D(a,0.05),E(1.05,a)))))}
const Es=(a)=>(S(a,"parts")?Bm(Ac(J(a,"parts")).map(([c,b])=>Es(b))):Bm(J(a,"sizes")));
function Da(d){let a,f,b,e;a=A(d.a,-1);f=AC(d,[a,a]);b=AK([a,a]);for(let c of AJ(a)){e=E(A(f,N([H(),c])),Aj(b,A(b,c)));V(b,N([H(),c]),Z(U(c,AF(a)),G(e,At(A(e,c))),0))}return AC(b,[d.a])}
function Cz(a,b){a=((a==null)?Q([]):a);if(!Ao(a))throw M(("the options are given by name, not as "+Y(a)));for(let c of C(a))if(!S(b,c))throw Ch("option",c,b);return C(b).map((d)=>P(a,d))}
function Hc(a){for(let b of C(a))DU(a,b)}
const As=(a,b,c)=>AP(AE(((Al(a)||Al(b))?Ae(a):a),b),c);
const BL=(a)=>An(Aq(X(a),0.0),1.0);
const AY=(a)=>(O(a.K,1)?BK(a):a);
function Db(a,b){b??=-1;return Ae(a).l}
function AH(a,d,c){let b;d??=0;a=C(a).map((e)=>Ae(e));b=A(a,0);if(F(d)&&I(1,W(b.a)))return AH(C(a).map((f)=>f.l),0,c).l;return $([Bm(C(a).map((g)=>L(g))),...C(A(b.a,H(1)))],DP(C(a).map((h)=>h.data)),(F(c)?c:b.z))}
function BA(a,f,g,c){let e,h,o,i,d,n,b;c??="";if(f==null)return null;e=(""+K(g)+" is damaged: "+K((F(c)?c:"it")));h=C(f).filter((j)=>Hd(a,A(j,0))).map((j)=>j);if(!F(h))throw M((""+K(e)+" must be "+K(BB(" or ",C(f).map((p)=>A(p,0))))+", not "+Y(a)));[o,i,d,n]=C(A([...C(A(h,0)),null,null,null],H(null,4)));if(F(i)){for(let q of C((Al(a)?a:Bn(a))))BA(q,i,g,(""+K(c)+"[]"))}for(let k of C((F(n)?a:[])))if(!S(d,k)&&!S(d,(""+K(k)+"?")))throw M((""+K(e)+" has the unknown field "+Y(k)));for(let l of C((F(d)?d:[]))){b=BB("",C(l).filter((m)=>!Ap(m,"?")).map((m)=>m));if(S(a,b)){BA(A(a,b),A(d,l),g,(F(c)?(""+K(c)+"."+K(b)):b))}else{if(O(b,l))throw M((""+K(e)+" lacks "+Y(b)))}}}
function S(a,c){let b;if(Ao(a))return Cq(a,c);b=BO(a);return(F(b)?U(0,Et(C(a),c)):b)}
function He(a,p){let b,g,h,i,j,k,c,l,d,e,m,n,o,f;a??="auto";if(!S(Eu,a))throw Ch("controller",a,Eu);b=(Ap(a,"staircase")?Dc:[]);[g,h,i,j,k,c,...l]=C(Cz(p,["band","seed","scale","levels","log","start",...C(b)]));d=Ci(i,j,k);e=CA(Cj(g),BC(h),d,((c==null)?null:d.s(c,"the start")));if(!F(b))return Cv(e);[m,n,o,f]=C(l);return GA(Ev(e,m,n,o,((f==null)?true:f)))}
const Ew=(a)=>AS(a,a.z);
const Hf=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.cos(a))):Math.cos(a);
function Cy(c){let a;a=0;for(let b=0;b<c.K;b++)a=(a+((AN(c.data,b)==0)?0:1));return a}
function Hg(c){let a;a=4294967295;for(let d of c){a=BI(a,d);for(let b=0;b<8;b++)a=BI(Math.floor(a/2),((a%2)*3988292384))}return(4294967295-a)}
function Dd(c,d){let a;a=AS(Ae(c),"float").data;for(let b=1;b<Bk(a);b++)DW(a,b,(AN(a,(b-1))+AN(a,b)));return $([Bk(a)],a)}
function Ex(a){let b,c,e;b="";a=Aa(a);while(true){if(!Cb(a))break;c=0;for(let d of CY(AJ(8))){e=(((c*65536)+R(a,d))%10);Cs(a,d,Math.floor(((c*65536)+R(a,d))/10));c=e}b=(""+K(c)+K(b))}return(F(b)?b:"0")}
function Ey(d,b){let a,c;if(d instanceof AG)return d;a=Ga(d,Ef(b));c=(Ak(b)?[]:[b.aO]);if((a==null)||F(BP(Bk(a),Be(c))))throw M("these are not whole records","ValueError");return $([Bd(Bk(a),Be(c)),...C(c)],a,b)}
const Ez=(a)=>A(AZ(a),B(AF(L(a)),D(L(a),1)));
function Hh(b){let a;a=new Hi();a.N=b;a.A=b.r;a.B=b.r.band;a.n=BQ();a.player_wins=null;return a}
function Hj(a,c,d,e){let b;b=((a instanceof EA)?Hk(a,e):Hh(a));b.be(c,d);return b}
function Q(b){let c;c=AD();for(let a=0;a<Math.floor(W(b)/2);a++)Ax(c,R(b,(2*a)),R(b,((2*a)+1)));return c}
const G=(a,b,c)=>typeof a=='number'&&typeof b=='number'?1.0*a/b:(c=AQ(a,b,"float"))?AO(c,(a,b)=>1.0*a/b):G(X(a),X(b));
function C(a){if(Al(a))return a;if(Ao(a))return DQ(a);return(Ak(a)?FX(a):a.__iter__())}
const EB=(a,b)=>E(a.ca,B(b.cK,a.aL));
const Ad=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a!=0||b!=0:(c=AQ(a,b,"bool"))?AO(c,(a,b)=>+(a!=0||b!=0)):Hl(a,b);
const Hl=(a,b)=>(Ao(a)?EC(EC(Q([]),a),b):F((F(a)?a:b)));
function De(c,d){let a,b;a=AN(c.data,d);b=c.z;if(Ap(b,"float")||Ap(b,"float32"))return a;return(Ap(b,"bool")?(a!=0):DV(a))}
const Hm=(a)=>Ge(a.data,Ef(a.z));
const Hn=(a)=>Z(I(0.999999999,a),1,Z(I(a,-0.999999999),-1,0));
function Ck(c,d,b){let a;b??="";a=new Ho();a.bA=c;a.cL=d;a.eY=b;return a}
function Hp(a){let b,c,d,e;if(!Ao(a))throw M("this is not a state: give the dict that state() returned");a=Ad(Q(["format",(S(a,"opponent")?"evenmatch-opponent":"evenmatch-controller")]),a);b=P(a,"settings");if(Ao(b)&&S(b,"log_steps")){c=AD();for(let f of Ac(((b instanceof Ba)?b.g():Bg(b)))){[d,e]=Az(f,2);if(!!Ap(d,"log_steps"))continue;Ax(c,d,e)}V(a,"settings",c);if(Ap(J(b,"log_steps"),true)&&!F(P(a,"log")))a=Ad(a,Hq(P(a,"scale"),P(a,"difficulty")))}return a}
const O=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a==b:(c=AQ(a,b,"bool"))?AO(c,(a,b)=>+(a==b)):Hr(a,b);
const Hr=(a,b)=>Cu(a,b);
function Df(b,c,d){let a;a=new Hs();a.ax=b;a.h=c;a.i=d;return a}
const CB=(a)=>(((a instanceof AG)&&O(a.dC,2))?AY(A(a,0)):a);
const Au=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.exp(a))):Math.exp(a);
function Cl(a,b){let c;c=Be(b);if(Bk(a.data)==c)return a.data;if(Bk(a.data)==1)return Bp(c,AN(a.data,0));return ED(a,b,Dg(Cx(a.a,W(b))))}
function Ht(b,c,d,e,f){let a;a=new Hu();a.bB=b;a.cb=c;a.dD=d;a.eZ=e;a.dE=f;return a}
const EE=(a)=>E(Au(a),1);
function BR(a,b){b??="float";return AS(O(A(AF(a),N([H(),null])),AF(a)),b)}
function Hv(a,b){if(!(a instanceof AG)&&(Ao(a)&&S(a,"action_mask")))return J(a,"action_mask");return P(b,"action_mask")}
function AT(a,b){a=(AB(a)?a:Bo(a));if(!Bc(a)||!U(Ag(a),1e+308))throw M((""+K(b)+" must be a finite number, not "+Y(a)));return X(a)}
const EF=(a,b)=>A(C(a),H(null,b));
function Hd(a,b){let e,c,d;if(Ap(b,"a whole number")){c=AB(a);return(F(c)?CC(a):c)}if(Ap(b,"a finite number")){d=AB(a);return(F(d)?I(Ag(a),Infinity):d)}e=(Ak(a)?"text":(Al(a)?"a list":(Ao(a)?"an object":"null")));return O(b,(AM(a)?"true or false":(AB(a)?null:e)))}
function Ep(b,a){let f,g,c,d,e;if(a==null)return Bs(Es(b),"bool");d=Al(a);f=(F(d)?Cb(Ac(a).map((h)=>{e=(h==null);return(F(e)?e:BO(h))})):d);if(S(b,"parts")&&(F(f)||Ao(a))){g=(Ao(a)?Ac(J(b,"parts")).map(([i,l])=>J(a,i)):a);return AH(Af([J(b,"parts"),g]).map(([[m,j],k])=>Ep(j,k)))}c=EG(a);if(F(P(b,"buttons"))&&O(L(c),L(J(b,"sizes"))))return AZ(Db([AR(c,1),AR(c,0)],1));return AR(c,0)}
function Eq(b,e){let i,a,c,f,g,d,h;if(S(b,"parts")){i=Ac(J(b,"parts")).map(([j,k])=>Eq(k,Ac(e).map((l)=>J(l,j))));return AH([AK([L(e),0],"float32"),...C(i)],1)}a=Am(e,"float32");if(!O(Aa(A(a.a,H(1))),J(b,"shape")))throw M(("its shape is "+K(A(a.a,H(1)))+", not "+K(Aa(J(b,"shape")))),"ValueError");a=AC(a,[L(a),-1]);c=[];if(!S(b,"sizes"))return a;for(let m of Af([a.l,J(b,"starts"),J(b,"sizes")])){[g,d,h]=Az(m,3);_(c,O(A(g,N([H(),null])),D(d,AF(h))));f=AI(A(c,-1),1);if(!F(By(f)))throw M(("a discrete value is "+Bl(A(J(g,AR(f,true)),0))+", outside "+K(d)+".."+K(E(D(d,h),1))),"ValueError")}return AH(c,1,"float32")}
const BN=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.floor(a))):Math.floor(a);
const Bd=(a,b)=>Math.floor(a/b);
const EH=(a)=>[E(Hw,B(0.01,E(1,a.aq))),E(1,B(0.005,a.aq))];
function EI(b,c,d,e,f){let a;a=new Hx();a.j=b;a.dF=c;a.bf=d;a.f=e;a.cM=f;return a}
function CD(b,c,d){let a;a=new Hy();a.bg=b;a.bC=c;a.fa=d;return a}
function Hz(a,d){let b,c;b=Dh(a);c=D(B(E(1,b),EJ(a,d,Bz)),B(b,0.22));return X(Aj(Aj(a.I,c),CE))}
function HA(c,a,b,d){let e,f,g,h;d??="tanh";b??=HB;for(let i of C(A(c,H(null,-1)))){[g,h]=C(i);a=A(EK,d).c(D(b.c(a,g),h))}[e,f]=C(A(c,-1));return D(b.c(a,e),f)}
const HC=()=>AL(B(FZ(),4294967295));
function EL(d){let a,e,b,f,c;b=!Ak(d);if(!b){e=L(d);b=!((0<e)&&(e<40))}if(b)throw M("this is not a number of 128 bits","ValueError");a=Aa(HD);for(let g of Aa(d)){f=[];for(let h of a)_(f,(10*h));c=Aa("0123456789");a=Cg(f,((c instanceof Bh)?c.D(g):BS(c,g)))}return a}
function HE(a){let c,d,e,b,f;c=Ay(J(J(a,"controller"),"difficulty"),"the state's difficulty",0,1);d=AU(J(J(a,"controller"),"trials"),"the state's number of trials",0,9.223372036854776e+18);e=(O(P(a,"pace"),2)?0.04:0.1);b=CF;f=D(E(0.5,c),B(E(b.cK,e),J(a,"surplus")));return Ad(a,Q(["offset",As(f,B(-1,b.aP),b.aP),"reversals",An(Bd(d,2),8),"last_error",0.0]))}
function Bf(b,c){let a;a=AD();for(let d of C(b))Ax(a,d,c);return a}
function Cc(a,c,b){b??="float";a=[...C((Al(a)?a:[a])),...C((Ak(b)?[]:[b.aO]))];return $(a,Bp(Be(a),X(c)),b)}
function EM(a,b){let f,c,d,g,h,i,j,e;if(S(a,"parts")){f=HF(EN(Ac(J(a,"parts")).map(([m,k])=>EO(k)),0));d=AD();for(let l of Af([J(a,"parts"),f])){e=Az(l,2);[g,h]=Az(R(e,0),2);[i,j]=Az(R(e,1),2);Ax(d,g,EM(h,A(b,H(i,j))))}c=d;return(F(J(a,"tuple"))?Aa(Bn(c)):c)}if(S(a,"sizes")&&!F(J(a,"shape")))return D(AL(A(b,0)),A(J(a,"starts"),0));b=AC((S(a,"sizes")?D(b,Ae(J(a,"starts"))):b),[J(a,"shape")]);return AS(b,J(a,"dtype"))}
function HG(c){let a,b;[a,b]=C(HH(c,2,-1));return B(At(B(-2,Bt(B(-1,a)))),Hf(B(6.283185307179586,b)))}
function EP(c){let a,b;a=new HI();b=HJ(c);a.cc=Cg(C(D(A(b,H(12)),A(b,H(8,12)))).map((d)=>B(2,d)),1);a.cd=Cg(Aa(D(Ae(D(A(b,H(4,8)),A(b,H(null,4)))),a.cc)));a.cN=null;a.ce();return a}
const HK=(a)=>[Ex(a.cd),Ex(a.cc)];
const P=(a,b,c)=>(S(a,b)?A(a,b):c);
function HL(c){let a,b,d,e,f;a=A(c.bD,0);if(!F(c.cO))return AK(L(a),"bool");b=G(AV(G(c.bD,2)),2);d=A(b,1);e=D(A(b,0),A(b,1));f=Bx(I(E(Cm(e),1e-09),e));return Av(I(0.15,E(A(d,f),d)),U(a,A(a,f)))}
function BD(b,c,d){let a;a=new HM();a.h=b;a.i=c;a.strength=d;return a}
function HN(a,b){let c;c=D(-0.5,B(10.0,a));return BD(B(-1,b),B(b,AP(c,1)),a)}
const Aq=(a,b)=>((b==null)?Cd(a):AE(a,b));
function Ec(b,d,e){let c;c=d;for(let a=d;a<(d+e);a++)if((AN(b,c)<AN(b,a))||!(AN(b,a)==AN(b,a)))c=a;return c}
function Di(d,e,f){let b,c,a;b=CG(HO,e,0);c=Aj(d,b);a=AP(c,[...C(f),0.0]);V(a,N([H(),3]),AE(E(1,Aw(a,1)),0.0));return B(d,Aj(G(a,AE(c,1e-300)),b.l))}
const HP=(a)=>D(D(0.1,B(0.55,a)),B(0.35,Ab(a,8)));
const HH=(a,b,c)=>[A(a,H(null,Bd(L(a),2))),A(a,H(Bd(L(a),2)))];
function HQ(d){let a,b,c;[a,b,c]=C(Cz(d,["player_wins","scale","seed"]));return EQ(((a==null)?0.5:a),b,c)}
function Hk(b,c){let a;a=new HR();a.cf=HS;ER(a,null,1.0986122886681098,c);a.N=b;return a}
function EQ(c,b,e){let a,d;c??=0.5;a=new ES();a.d=((b==null)?null:AT(b,"the scale"));if((a.d!=null)&&U(a.d,0))throw M(("the scale is the lead that wins three games in four, so it is above 0, not "+Y(b)));a.bE=BC(e);a.ae=0.5;d=BQ();a.C=ET();a.n=d;a.bh=0;a.U=0;a.player_wins=c;return a}
function ER(a,c,b,e){let d;c??=0.5;a.d=((b==null)?null:AT(b,"the scale"));if((a.d!=null)&&U(a.d,0))throw M(("the scale is the lead that wins three games in four, so it is above 0, not "+Y(b)));a.bE=BC(e);a.ae=0.5;d=BQ();a.C=ET();a.n=d;a.bh=0;a.U=0;a.player_wins=c}
function HT(b){let a;a=EQ();a.ay(b);return a}
const Dj=(a)=>I(-0.5,a.strength);
function EU(b,c){let a;a=new HU();a.cg=b;a.fb=c;return a}
const EV=(a,b)=>B(b,HV(0,B(-1,a)));
function HW(j,k,l,m,n,o,p,q,b,c,r,d,e,s,f,g,h,i){let a;i??=Dk;h??=false;g??="tanh";f??=0.0;e??=Dk;d??=0;c??=Dk;b??=1.0;a=new HX();a.dG=j;a.bz=k;a.fc=l;a.aN=m;a.ch=n;a.aw=o;a.band=p;a.bi=q;a.bF=b;a.bd=c;a.gs=r;a.af=d;a.gt=e;a.ag=s;a.bG=f;a.dH=g;a.by=h;a.cP=i;return a}
function HY(b,h){let a,c,d,e,f,g;b=HZ(b);BA(b,Ia,h);a=EW(b);c=EW(J(b,"actions"));V(a,"actions",Gi(P(c,"names"),P(c,"branches"),P(c,"low"),P(c,"high")));d=J(b,"band");V(a,"band",Bq(P(d,"low"),P(d,"high")));e=J(b,"band_limits");if(F(e)){f=J(b,"band_limits");g=Bq(P(f,"low"),P(f,"high"))}else{g=e}V(a,"band_limits",g);return HW(P(a,"role"),P(a,"game"),P(a,"game_version"),P(a,"observations"),P(a,"inputs"),P(a,"actions"),P(a,"band"),P(a,"band_limits"),P(a,"lead_scale"),P(a,"spaces"),P(a,"decision_seconds"),P(a,"seed"),P(a,"training"),P(a,"lateness"),P(a,"least_sureness"),P(a,"activation"),P(a,"values_moves"),P(a,"notes"))}
const Ib=(a,b)=>((b==null)?Dl(a):Au(B(-1,EV(a,b))));
function Ic(){let a,b;a=new Id();b=Aa();a.aQ=Dm(Dn);a.az=b;a.aQ.ah();a.bj=Q([]);return a}
function Ie(b,c){let a;a=new If();a.V=b;a.fd=c;return a}
function CH(a,b){let c;a=Do(Bo(a));if(AM(a)||(!(Ak(a)||CC(a))||Ap(a,"")))throw M((""+K(b)+" is named by text or a whole number, not "+K(Y(a))));if(!F((Ak(a)?Ig(a):I(Ag(a),1.8446744073709552e+19))))CI(null,[a,("the name of "+K(b))]);c=K(a);if(I(1000,L(c)))throw M(("the name of "+K(b)+" has more than "+K(1000)+" characters"));return c}
function Ih(b,e){let a,c,d;a=1.0;for(let f of Af([EX,e])){[c,d]=C(f);if(F(c.cQ)){b=D(b,B(d,c.cR));a=D(a,d)}}return G(b,a)}
function Er(b,i,a){let d,e,h,c,f,g;a??=Bz;d=Dh(b,a);[e,h]=C(EH(a));c=G(E(G(E(i,B(d,a.cS)),E(1,d)),e),E(h,e));c=As(c,B(0.02,a.aq),E(1,B(0.03,a.aq)));f=E(b.skill,B(BZ,Ah(G(c,E(1,c)))));g=BT(b,f);return[g,At(BT(b,D(b.Y,Ab(E(f,g),2))))]}
const Dp=(a)=>(U(A(a,0),A(a,1))?Aa(a):[A(a,1),A(a,0)]);
function BS(c,b){let a;a=Et(c,b);if(I(a,0))throw M((""+Y(b)+" is not in the list"),"ValueError");return a}
const Do=(a)=>((AB(a)&&(F(CC(a))&&U(Ag(a),9007199254740992)))?AL(a):a);
function Ii(d,a,c){let b,e,f,g,h;b=As(Aw(U(a,A(d,N([H(),null]))),-1),1,E(L(a),1));e=A(a,E(b,1));f=A(a,b);g=A(c,-1);h=D(A(c,E(b,1)),B(G(E(d,e),E(f,e)),E(A(c,b),A(c,E(b,1)))));return Z(I(d,A(a,0)),A(c,0),Z(U(A(a,-1),d),g,h))}
const Ig=(a)=>true;
const Ij=(b,a)=>U(Ag(E(b,a)),D(1e-08,B(1e-05,Ag(a))));
function Dq(a,b){a=(Ao(a)?a:Bf(a));return!Cb(C(b).map((c)=>Cq(a,c)))}
function EY(b,a){a=Bf(a);return AR(Ae(C(b).map((c)=>S(a,c))),0)}
function BO(a){let b,c,d,e,f;b=Al(a);if(F(b)){f=b}else{c=Ao(a);if(F(c)){e=c}else{d=Ak(a);e=(F(d)?d:Bw(a))}f=e}return f}
const Ik=(a)=>(a!=a);
function Il(b){let a;a=(b instanceof EZ);return(F(a)?!F(b.q):a)}
function Bc(b){let a;a=AB(b);return(F(a)?a:AM(b))}
function CC(a){let b,c,d;b=Bc(a);if(F(b)){c=I(Ag(a),Infinity);d=(F(c)?O(BN(a),a):c)}else{d=b}return d}
function Im(b){let a,c,d,e;a=new In();a.e=1;a.fe=200000;e=Ic();a.g=Dm(Fa);a.aA=e;a.ci=[0.0,0.0];a.aB=AK(0,"int");[c,d]=C(Af([...C(Bn(Io))]));a.dI=Ad(Ad(Q([]),Fb(1,0.6,1.0)),Q(["item_precision",Bu([0.8264462809917354,44.44444444444445,16.0],1.0),"history",Bi(c,d),"slowness",Bi([0.0,0.0],0.4),"length",Bi([0.0,0.0],[2.0,0.3]),"guessing",((b==null)?Bv([0.01],1.2):Bv([Aq(b,0.0001)],0.001)),"slip",Bv([0.01],1.0)]));return a}
function Ip(h,i,b,c,d,e,f,g){let a;g??=Iq;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new Ir();a.cT=h;a.cU=i;a.b=b;a.bH=c;a.cV=d;a.dJ=e;a.ff=f;a.dK=g;return a}
const CJ=(a)=>Ip(...C([A(a,H(null,3)),A(a,H(3,6)),...C(A(a,H(6,-2))),A(a,H(-2))]));
function Is(e,f){let a,b,c,d;a=new BU();b=BE();c=Im(f);d=c;a.aC=Aa();a.aR=b;a.t=d;a.ah(e);if(!F(a.aC))throw M("give at least one item");return a}
const Bg=(a)=>C(a).map((b)=>[b,A(a,b)]);
const CK=(a)=>a;
function BB(c,d){let a;a=null;for(let b of C(d))a=((a==null)?b:(""+K(a)+K(c)+K(b)));return(F(a)?a:"")}
const Dr=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a!=0?b:0.0):(c=AQ(a,b,"float"))?AO(c,(a,b)=>(a!=0?b:0.0)):Dr(X(a),X(b));
function It(a,e,g){let f,c,d,b;f=A(a.aS,0);c=A(a.aS,1);d=Av(U(A(e,1),c),I(A(c,BJ(c)),c));if(U(A(e,0),A(a.bI,0))){b=Z(d,g,0);V(b,O(f,A(a.bI,0)),3)}else{b=Z(HL(a),2,3);V(b,d,1)}V(b,a.bJ,3);return b}
function Iu(b,e){let a,c,d,f,g;a=new Iv();f=L(b);a.ai=Aa(b);a.e=f;c=C(b).map((h)=>((h instanceof BV)?An(h.u,12):6));a.bk=Ds(AF(a.e),c);a.cW=G(1,A(Am(c,"float"),a.bk));a.dL=AH(C(c).map((i)=>G(AF(i),i)));a.cX=A(BR(a.e),a.bk);a.fg=E(BR(L(a.bk)),B(Aj(a.cX,a.cX.l),a.cW));d=Af([b,c]).map(([j,k])=>Cn(0,1,((O(k,j.u)&&(j instanceof BV))?D(k,1):2)));g=Ds(AF(a.e),Aa(C(d).map((l)=>L(l))));a.dM=AH(d);a.fh=g;a.dN((I(1,a.e)?Iw(a.e):A(Cn(-3.6,3.6,25),N([H(),null]))));a.fe=Bd(60000,a.e);a.dI=Ad(Ad(Q([]),Fb(a.e,0.5,0.21)),Q(["slope",Bu(B([7],a.e),0.8),"spacing",Bi(B([0.0],L(a.bk)),C(Ai(a.bk)).map((m)=>((A(b,m)instanceof BV)?0.7:0.35))),"quirks",Bi(B([0.0],L(a.dM)),1.3,Ix),"skew",Bu([1],0.6),"guessing",((e==null)?Bv([0.1],1.5):Bv([Aq(e,0.0001)],0.001)),"slip",Bv([0.015],1.2),"lapse",Bv([0.015],1.2),"sharpness",Bu([1.3],0.7)]));return a}
function Iy(e,b,f){let a,c,d;a=new EZ();c=Iu(b,f);d=c;a.q=e;a.ai=b;a.t=d;return a}
function ED(d,c,e){let a;a=Bp(1,0);for(let b=0;b<W(c);b++)a=DT(a,CO(R(c,b),0,R(e,b)));return CP(d.data,a)}
function Dh(b,a){let c;a??=Bz;c=G(D(B(a.cj,a.ck),b.bZ),D(a.ck,b.b));return AP(c,0.15)}
function Dt(b,c){let a;a=new Iz();a.V=b;a.ag=c;return a}
function IA(b,c){let a;if(c==null){a=Du(b,0.0,1.0);return Ah(G(D(a,1e-12),D(E(1,a),1e-12)))}return Du(B(G(b,c),1.0986122886681098),-1e+200,1e+200)}
function IB(b,c,d,e){let a;a=new Bh();a.m=b;a.gu=c;a.af=d;a.W=e;a.k=Q([]);a.E=Q([]);a.F=Q([]);return a}
const An=(a,b)=>((b==null)?Ce(a):AP(a,b));
const IC=(a)=>((!F(L(a))||F(By(U(0,Ab(AZ(Da(a)),2)))))?1:-1);
const EG=(a)=>(Al(a)?AH(Ac(a).map((b)=>EG(b))):AZ(a));
function L(a){if(Al(a))return W(a);if(a instanceof AG)return R(a.a,0);return(Ao(a)?FY(a):W(C(a)))}
function ID(b,c){let a;a=new IE();a.fi=b;a.fj=c;return a}
function IF(b,c,d){let a;a=new IG();a.V=b;a.r=c;a.fk=d;return a}
const I=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a<b:(c=AQ(a,b,"bool"))?AO(c,(a,b)=>+(a<b)):I(X(a),X(b));
function IH(b){let a;a=new BV();a.bl=b;return a}
function Fc(a,d,c){let b,e;b=E(1,a);e=G(B(Ab(d,a),Ab(E(1,d),b)),B(Ab(a,a),Ab(b,b)));return D(B(Ab(e,G(1,c)),Ab(c,-0.5)),B(0.01,E(1,c)))}
function II(e,a){let c,b,f,g,h,i,d;c=Av(I(0,a),I(a,1));b=A(a,N(["...",null]));f=B(-1,Bm([b,E(1,b)].map((j)=>B(j,Ah(AE(j,1e-12))))));g=Au(B(A(BF,N([H(),null])),D(D(f,B(b,Ah(e))),B(E(1,b),Ah(E(1,e))))));h=At(G(BF,B(6.283185307179586,D(B(a,E(1,a)),G(1,B(6,BF))))));i=Z(c,Z(I(1,BF),h,0.001),1.0);d=Z(c,Z(I(1,BF),E(1.35,B(1.3,a)),0.001),0.0);d=D(d,Z(c,0.0,Z(I(1,BF),E(0.3,B(0.299,a)),E(0.75,B(0.5,a)))));return[B(A(i,N(["...",null])),g),d]}
function CW(c,a,b,d){let e;d??=0;[a,e]=C(Dv(c,a,b,d));return Fd(b,...C(C(c.O(a)).map((f)=>D(f,E(b.y,e)))))}
const Cn=(a,c,b)=>D(a,B(G(AF(b),Aq(E(b,1),1)),E(c,a)));
function Fe(a,d,b){let c;if(Ak(a)||!BO(a))throw M((""+K(d)+" must be a list, not "+K(Y(a))));c=Aa(EF(a,D(b,1)));if(I(b,L(c)))throw M((""+K(d)+" may number at most "+K(b)));return Aa(Ac(c).map((e)=>Bo(e)))}
function IJ(g,e){let b,c,a,d,f;b=Ff(g);if(b instanceof Bh){[c,a,d]=Az(Cz(e,["band","seed","player"]),3);a=BC(a);return Fg(b,CH(((d==null)?a:d),"a player"),Cj(c))}[c,f,a]=Az(Cz(e,["band","player_wins","seed"]),3);return IK(b,c,a,f)}
const Ah=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.log(a))):Math.log(a);
const Dw=(a)=>G(Ah(a),2.302585092994046);
const Bt=(a)=>Ah(D(1,a));
const HV=(a,b)=>D(AE(a,b),Bt(Au(B(-1,Ag(E(a,b))))));
function IL(a,c){let b,d;b=E(1,a);d=D(B(a,Ah(D(a,1e-300))),B(b,Ah(D(b,1e-300))));return E(E(d,B(a,Ah(c))),B(b,Bt(B(-1,c))))}
const Fh=(a)=>Ah(G(D(a,0.0001),D(E(1,a),0.0001)));
function IM(d,a,b,c){if(c!=null)a=D(a,B(1000.0,Av(c,d.fl(b.cl))));return Dx(a,b.aD)}
function IN(b){let a;a=Gu(Du(b,-10.0,10.0));return E(Cd(a,1,true),a)}
const Dx=(a,b)=>((b==null)?a:Z(b,a,-1000000000.0));
function Aj(b,a){let c,e,d,h,f,g,i,j;b=Ae(b);a=Ae(a);c=A(b.a,H(null,-1));e=R(b.a,(W(b.a)-1));d=R(a.a,(W(a.a)-1));if(W(a.a)<=2){h=Cr(b.data,a.data,1,Be(c),e,((W(a.a)==2)?d:1));if(W(a.a)==2)_(c,d);return Dy($(c,h))}f=Eo(A(b.a,H(null,-2)),A(a.a,H(null,-2)));g=R(c,(W(c)-1));i=Cl(b,[...C(f),g,e]);j=Cl(a,[...C(f),e,d]);return $([...C(f),g,d],Cr(i,j,Be(f),g,e,d))}
const AE=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a>b?a:b):(c=AQ(a,b,"float"))?AO(c,(a,b)=>(a>b?a:b)):AE(X(a),X(b));
function Fi(g,e){let a,f,b,c,d;[a,f]=C(CU(g));b=Ab(D(1,B(0.39269908169872414,e.cb)),-0.5);c=Dl(B(b,e.bB));d=B(E(f,a),c);return[D(a,d),B(B(d,E(1,c)),b)]}
const BT=(a,b)=>Aw(B(a.I,b),-1,true);
function IO(c,a,d,b){b??=1;return D(a,B(b,B(E(d,a),c)))}
function EJ(b,f,g){let c,d,a,e;c=D(A(E(b.skill,f),N(["...",null])),B(A(At(b.Y),N(["...",null])),Dz));d=D(0.5,B(0.5,AV(G(c,B(2,A(BZ,N([H(),null])))))));[a,e]=C(EH(g));return D(A(a,N([H(),null])),B(E(e,A(a,N([H(),null]))),d))}
function HZ(a){let f,b,c,d,g,h;b=AD();for(let e of Ac(Fj)){if(!F(P(a,e)))continue;Ax(b,e,J(a,e))}f=b;h=Q(["notes",f]);c=AD();for(let i of Ac(((a instanceof Ba)?a.g():Bg(a)))){[d,g]=Az(i,2);if(!!S(Fj,d))continue;Ax(c,d,g)}return Ad(h,c)}
const AP=(a,b,c)=>typeof a=='number'&&typeof b=='number'?(a<b?a:b):(c=AQ(a,b,"float"))?AO(c,(a,b)=>(a<b?a:b)):AP(X(a),X(b));
const IP=()=>M(("this game has action masks, but "+Y("action_mask")+" is missing: give one at every step"));
function DA(c,d,b){let a;b??=IQ;a=new IR();a.f=c;a.cY=d;a.dO=b;return a}
const BP=(a,b)=>(a-(b*Math.floor(a/b)));
function CX(a,e){let b,f,c,d;c=[];for(let g of e)_(c,R(a.a,g));b=c;f=Dg(a.a);d=[];for(let h of e)_(d,R(f,h));return $(b,ED(a,b,d),a.z)}
const Du=(a,b,c)=>AP(AE(a,b),c);
const Cm=(a)=>X(A(a,Bx(a)));
function IS(c,j){let b,d,a,e,g,h;for(let k of Af([c,Fk])){[g,h]=Az(k,2);for(let f of Ac(g))if(!AB(f)&&!Bc(Bo(f)))throw M(("each "+K(h)+" must be a number, not "+K(Y(f))))}try{b=Am(c,"float")}catch(i){if(S([],AX(i))){throw M("a value is too large a number: for a sure win, give infinity")}else{throw i}}d=AL(Bx(Ag(E(b,0.5))));a=J(AZ(b),d);e=J(Fk,Bd(d,L(A(c,0))));if(Ik(a))throw M(("each "+K(e)+" must be a number, not nan"));if((j==null)&&!(U(-1e-06,a)&&U(a,1.000001)))throw M(("each "+K(e)+" must be a chance in 0..1, not "+Bl(a)+": for your AI's own units, give a scale"));return b}
function IT(b,c,d,e,f){let a;a=new IU();a.bD=b;a.cm=c;a.aS=d;a.bI=e;a.bJ=f;return a}
const B=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a*b:(c=AQ(a,b,"float"))?AO(c,(a,b)=>a*b):IV(a,b);
function IV(a,b){let c;if(Al(a)){c=[];for(let e of AJ(AL(b)))for(let d of C(a))_(c,d);return c}return(Ak(a)?(F(b)?a:""):B(X(a),X(b)))}
const DB=(a)=>Co(BG(Co(BG(Co(a,16),2246822507),13),3266489909),16);
function $(c,d,b){let a;b??="float";a=new AG();a.a=c;a.data=d;a.z=b;return a}
function IW(b,a,c){let g,h,d,e,i,f;[g,h]=C(b.cn);f=a.co;d=C((F(f)?f:B([0],h))).map((j)=>D(B(0,a.aj),j));if(AB(a.aj)){e=D(El(b.bF,a.aj,c.h,c.i),d)}else{e=Db(D(El(b.bF,a.aj,c.h,c.i),d),-1)}i=A(a.bm,N(["...",H(0,L(b.aN))]));return A(AH([i,e],-1,"float32"),N(["...",g]))}
function Am(d,c,b){let a;b??=0;a=Ae(d);if(a==null)throw M("it must be numbers, in lists of equal lengths","ValueError");a=AS(a,(F(c)?c:a.z));return $((F(b)?Cx(a.a,b):a.a),a.data,a.z)}
function CQ(a){let b,e,c,d,f;b=A(a.T,"start");e=A(a.T,"variance");c=L(b);if(O(c,1))return Bb(A(b,0),A(e,0));d=A(At(A(a,"variance").l),N(["...",null]));f=Z(A(BR(c,"bool"),N(["...",null,null])),1,A(a,"correlation"));return Bb(A(A(a,"start").l,N(["...",null])),B(B(d,A(d,N([H(),null]))),f))}
function CT(c){let b;b=[];for(let a=0;a<c.K;a++){if(!!(AN(c.data,a)==0))continue;_(b,a)}return AS(Ae(b),"int")}
function CI(a,b){}
const Cf=(a)=>(Ak(a)?a:a.fm);
const BH=(a)=>Af([AJ(L(a)),a]);
function AJ(a,c){let b;if(c==null)return AJ(0,a);b=[];while(true){if(!(a<c))break;_(b,a);a=(a+1)}return b}
function Hq(b,i){let a,c,d,g,e,f,h;a=Ci(b);c=B(1e-12,Aq(a.P,a.ab));e=a.P;h=(F(e)?e:c);f=a.ab;b=[h,(F(f)?f:c)];d=Ci(b,null,true);g=a.G(Ay(i,"the state's difficulty",0,1));return Ad(d.aT(),Q(["difficulty",d.s(Aq(g,An(b)),"the state's difficulty")]))}
const Bs=(a,b)=>Cc(a,1,b);
const BK=(a)=>((a instanceof AG)?De(a,0):a);
function Ff(c){let a;a=IX.bK(c,"this model");BA(a,IY,"this model");try{if(S(a,"policy"))return Go(J(a,"name"),IZ(J(a,"policy"),"this model"),true);return Ja(J(a,"population"))}catch(b){if(S(["KeyError"],AX(b))){throw M(("this model is damaged: it lacks "+K(Cp(b))))}else{throw b}}}
function Fl(c,g,b,h){let a,d,e,f;a=new Jb();d=BC(b);e=d;a.N=c;a.A=c.r;b=e;f=EP([b]);a.Q=Hj(c,g,h,b);a.cZ=f;a.bL=null;a.bn=a.A.aw.da;return a}
function IK(a,b,e,c){let d;d=Fl(a,b,e,c);if((b!=null)||(c!=null))DC(a);return d}
function Jc(c,b){let a,d,e,f;Fm.bK(b,"this state");a=Fl(c);d=c.r.aw.da;a.Q.cp(J(b,"dials"));a.bL=((J(b,"last_lead")==null)?null:AT(J(b,"last_lead"),"the state's last lead"));a.bn=Am(Ac(J(b,"last_action")).map((g)=>AT(g,"the state's last action")));if(!O(a.bn.a,d.a))throw M("the last action in this state is not one of its game's");[e,f]=Az(J(b,"generator"),2);Jd(a.cZ,e,f);return a}
const Je=(a,b,c)=>Bb(...C(Af([CQ(a),b]).map((d)=>Z(c,...C(d)))));
const CL=(a)=>B(10000.0,a.bF);
const CM=(a,b)=>B(A(Ae(a),N([H(),null])),b);
function CN(b,c,d,e){let a;a=new Jf();a.cR=b;a.cQ=c;a.dP=d;a.dQ=e;return a}
function Jg(){let a;a=new Jh();a.k=B([0.0],5);return a}
const Fn=(a)=>CK(Hm(CK(a)));
function AW(d,b,e,f){let a;try{a=Ew(Ey(CK(d),b))}catch(c){if(S(["InputError","ValueError"],AX(c))){a=null}else{throw c}}if((a==null)||(!S([null,L(a)],e)||!F(By(I(Ag(Fo(a,Cf(b))),10000000000000.0)))))throw M(("the stored "+K(f)+" are cut off or damaged"));return a}
function Cx(c,f){let a,d,e;a=(f-W(c));if(a<=0){e=c}else{d=[];for(let b=0;b<f;b++)_(d,((b<a)?1:R(c,(b-a))));e=d}return e}
function DD(b,c,d,e,f,g,h,i,j){let a;j??=Ji;i??=0.0;h??=0.0;g??=0.0;f??=0.0;e??=0.0;d??=0.0;c??=0.0;b??=0.0;a=new Jj();a.S=b;a.b=c;a.cq=d;a.db=e;a.dc=f;a.cr=g;a.bC=h;a.dd=i;a.de=j;return a}
function AQ(a,b,d){let c;if(a instanceof AG){if(AB(b))return[$(a.a,null,d),a.data,Bp(Bk(a.data),b)]}else{if(!(b instanceof AG)){return null}else{if(AB(a))return[$(b.a,null,d),Bp(Bk(b.data),a),b.data]}}a=Ae(a);b=Ae(b);c=Eo(a.a,b.a);return[$(c,null,d),Cl(a,c),Cl(b,c)]}
const HF=(a)=>AJ(1,W(a)).map((b)=>[A(a,E(b,1)),A(a,b)]);
function Jk(b){let a,c,d,e,f;a=new Jl();c=Ai(Dd([0,...C(C(Bn(b)).map((h)=>L(h.bg)))]));d=AD();for(let i of BH(b)){[e,f]=C(i);Ax(d,f,[H(...C(A(c,H(e,D(e,2))))),A(b,f).dR])}a.fn=d;a.bM=AH(C(Bn(b)).map((j)=>j.bg));a.fo=AH(C(Bn(b)).map((g)=>GC(g.dS,L(g.bg))));a.fp=Jm([AK(A(c,-1)),B(0.0001,BR(A(c,-1)))]);a.dT(AK(A(c,-1)));return a}
function Bi(c,d,b){let a;b??=Jn;a=new Jo();a.bg=c;a.dS=d;a.dR=b;return a}
function Fp(b,c){let a;a=Dd(Au(E(b,Cd(b,-1,true))),-1);return Aw(U(A(a,N(["...",H(null,-1)])),B(c,A(a,N(["...",H(-1)])))),-1,true)}
const Bo=(a)=>a;
function Jp(b,c,d,e,f,g,h,i,j,k,l,m,n,o){let a;a=new Jq();a.f=b;a.b=c;a.aa=d;a.ad=e;a.S=f;a.v=g;a.at=h;a.fq=i;a.cs=j;a.bx=k;a.bT=l;a.aK=m;a.cG=n;a.cH=o;return a}
function Jr(a,d){let b,c,e,f;b=D(d,B(d,d));c=D(b,7);e=D(c,4);f=[A(a,H(null,b)),...C(A(a,H(b,c))),A(a,H(c,e)),A(a,H(e,-4)),...C(A(a,H(-4)))];return Jp(...C(f))}
const Fq=(a)=>G(E(1,Eb(a)),2);
function Js(a){let b;b=[D(a,B(a,a))];return DE(Ad(Ad(Ad(Q(["belief",b,"counts",[2]]),Bf(["surprise","clock","at","dated","slot"],[])),Q(["odds",[4],"earlier_belief",b,"earlier_counts",[2]])),Bf(["earlier_clock","earlier_at","trim","aim","may_fall","may_rise"],[])))}
function Jt(b,c,d,e){let a;a=new Ju();a.r=b;a.fr=c;a.fs=d;a.ft=e;return a}
function Gr(d,c,e,f){let a,b,g;e??=false;a=new DF();b=c.r;b.df(d,"opponent");CR(a,d,b);a.au=c;a.dU=e;a.H=(F(f)?f:CS(c));if(b.ag!=null){g=Dt(DG(a.H,b.bG),b.ag);a.H=DH(g,CL(b))}return a}
function Jv(b,d,c,e,f){let a,g;e??=false;a=c.r;a.df(d,"opponent");CR(b,d,a);b.au=c;b.dU=e;b.H=(F(f)?f:CS(c));if(a.ag!=null){g=Dt(DG(b.H,a.bG),a.ag);b.H=DH(g,CL(a))}}
function IZ(a,f){let b,e,c,g,d,h,i;b=HY(J(a,"header"),f);e=[];c=L(b.ch);g=(F(J(a,"moments"))?AC(AW(J(a,"moments"),"float32",B(2,c),"weights"),[2,-1]):null);for(let j of Af([J(a,"weights"),J(a,"biases")])){[h,i]=Az(j,2);d=AW(i,"float32",null,"weights");_(e,[AC(AW(h,"float32",B(c,L(d)),"weights"),[c,L(d)]),d]);c=L(d)}if(!O(c,B(L(b.aw.q),D(1,b.by)))||!S(EK,b.dH))throw M((""+K(f)+" is damaged: its network does not match its header"));return Jt(b,e,AW(J(a,"log_std"),"float32",null,"weights"),g)}
const Jw=(a)=>AV(a);
function Bj(a,b,d){let c;if(Al(a))return Gc(a);c=P(a,b,d);DU(a,b);return c}
function Fg(b,c,d){let a;a=new Jx();a.J="population";a.ak=b;a.aE=c;a.B=d;return a}
function Et(b,c){for(let a=0;a<W(b);a++)if(Ap(R(b,a),c)||(!Ak(c)&&Cu(R(b,a),c)))return a;return-1}
function Fr(b,c,g){let e,a,d,h,f;if(!Ao(b)||!F(b))throw M(("the values must be a dict from each legal move to a number, not "+K(Y(b))));e=[Aa(Bn(b))];if(c!=null){if(!Ao(c)||!Fs(c,b))throw M("the shallow values must be a dict of the same moves as the values");_(e,Ac(b).map((i)=>J(c,i)))}a=IA(IS(e,g),g);d=Jy(a);h=[Cm(A(d,0)),Cm(A(d,1))];f=Z(O(A(a,0),Cm(A(a,0))),A(a,-1),-Infinity);return IT(a,IN(a),d,h,O(f,Cm(f)))}
const Ab=(a,b,c)=>typeof a=='number'&&typeof b=='number'?Math.pow(a,b):(c=AQ(a,b,"float"))?AO(c,(a,b)=>Math.pow(a,b)):Ab(X(a),X(b));
function Gz(b){let a,c,d;b??=Bz;a=AK(30);c=AK(1);d=D(b.dg,B(BZ,0.8472978603872037));return Cw(Ae(DX),d,a,D(a,Ab(b.al,2)),a,D(a,Ab(b.bw,2)),...C(B([c],3)))}
const Fb=(a,c,b)=>Q(["start",Bi(B([c],a),b),"variance",Bu(B([Ab(b,2)],a),1.0),"correlation",Bv(B([0.4],I(1,a)),1.2),"trend",Bi(B([0.0],5),B(0.3,b)),"wander",Bu([0.0016,0.0016],1.6),"alarm",Bu([0.05],1.0),"absence",Bu([432000],1.2),"rust",Bi([0.9],0.6)]);
function Be(b){let a;a=1;for(let c of b)a=(a*c);return a}
function Jz(a,b,c){V(a,b,c)}
const Ft=(a,b)=>((a>b)?b:((a>=0)?a:(((a+b)>0)?(a+b):0)));
const JA=(a)=>B(0.1,Fu(a));
function JB(b,e){let c,a,d;c=Em(b);if(c==null)throw M(("a scale is two numbers, the easiest and the hardest, not "+Y(b)));a=JC(AT(A(c,0),"the scale's easiest end"),AT(A(c,1),"the scale's hardest end"),e);if(F(e)&&U(An(a.P,a.ab),0))throw M(("a logarithmic scale needs two ends above 0, not "+Y(b)));d=a.u;if(!(I(0,d)&&I(d,Infinity)))throw M(("a scale's ends must differ, by a finite amount, unlike "+Y(b)));return a}
function CV(a){if(F(JD.dV(a.y)))return 1.0;return Aq(An(G(a.y,0.2),G(E(1,a.y),0.15000000000000002)),0.001)}
const AZ=(a)=>AC(a,[-1]);
function ET(){let a;a=new JE();a.am=0.0;a.bN=null;a.an=0.0;a.X=AK(22);a.O=[3.0,3.0];a.aF=[0.0,0.0,0.0];a.aG=B([0.0],3);a.aH=B([0.0],3);a.ao=[0.0,0.0];return a}
function DE(c,d){let a,e,b;d??="<f8";a=new JF();a.fm=(Ap(d,"<f4")?"float32":"float");a.aO=0;a.dW=Q([]);for(let f of C(((c instanceof Ba)?c.g():Bg(c)))){[e,b]=C(f);V(a.dW,e,(F(b)?H(a.aO,D(a.aO,A(b,0))):a.aO));a.aO=D(a.aO,Be(b))}return a}
function Dm(b){let a;a=new JG();a.aI=0;a.dX(AK(8,b));return a}
function Ee(b,c,d){let a;a=A(b.a,H(null,-1));if(F(d))_(a,1);return Dy($(a,c))}
function Ds(d,e){let a,b,c;a=[];for(let f of Af([d,e])){[b,c]=C(f);for(let g of AJ(c))_(a,b)}return Ae(a)}
function JH(a,b){if(Ao(a))throw M((""+K(b)+" must be a list, not a dict, whose values would be lost: give list(...) of its keys"))}
function BW(a,b){if(Cb(C(b).map((c)=>AI(I(Ae(c),0)))))throw M(("the "+K(a)+" in this state are damaged"))}
function JI(b,a){if(!F(Fv.dV(a.y)))throw M((""+K(b)+" cannot hold the band "+K(a)+", whose middle is outside "+K(Fv)+": use auto, elo, or staircase with no up or down"))}
function JJ(a,d,e){let b,c;b=["player","item","trials","traces"].map((f)=>A(a,f));c=[E(E(d,1),A(a,"player")),E(E(e,1),A(a,"item"))];BW("players' histories",[...C(b),A(A(a,"sums"),N([H(),[0,3]])),...C(c)])}
function AC(f,a){let b,c,d;b=Ae(f);a=(Al(R(a,0))?R(a,0):a);c=(-1*Be(a));d=[];for(let e of a)_(d,((e>=0)?e:((c>0)?Math.floor(b.K/c):0)));return $(d,b.data,b.z)}
const JK=(a,b)=>JL(JM,Hp(a),b);
function JN(c,d){let a,b;a=J(c,"format");if(Ap(a,"evenmatch-controller"))return JO(Fw.bK(c,"this state"));if(Ap(a,"evenmatch-handicap"))return HT(c);if(!S(["evenmatch-opponent","evenmatch-player"],a))throw M(("a kit opens the save of a controller, a handicap, a rival or a player, not "+Y(a)));if(d==null)throw M("this save holds the player alone: give restore the model too");b=Ff(d);if(!O((b instanceof Bh),O(a,"evenmatch-player")))throw M("of this save and this model, one is a rival's and the other a population's");if(b instanceof Bh)return Fg(b,...C(JP(c,b)));return Jc(b,c)}
function JO(a){let b,d,c,e,f,g,h;b=J(a,"controller");if(!S(["bayes-1","staircase"],b))throw Ch("controller in this state,",b,["bayes-1","staircase"],", which are those of a kit");d=Ci(P(a,"scale"),P(a,"levels"),P(a,"log"));c=CA(Cj(J(a,"band")),BC(J(a,"seed")),d);if(Ap(b,"bayes-1"))return DI(Cv(c),a);[e,f,g,h]=Az(Ac(Dc).map((i)=>J(J(a,"settings"),i)),4);return DI(Ev(c,e,f,g,h),a)}
function DI(a,b){a.ay(b);return a}
function Jd(a,c,d){let b;b=EL(d);a.cd=EL(c);a.cc=b}
function JQ(d,a){let b,c;b=Ay(J(a,"aim"),"an aim",0,1);c=d.m.s(J(a,"difficulty"));return Eg(b,J(a,"at"),c,P(a,"dated",false))}
function JR(a,b){try{if(!(a.m instanceof BU))return DI(Cv(CA(Cj(J(b,"band")),a.af,A(a.m.ai,0))),b)}catch(c){if(S(["KeyError","TypeError"],AX(c))){}else{throw c}}throw M("a player's first controller in this state is damaged")}
const Iw=(a)=>AK([B(2,D(16,B(8,a))),a]);
const BX=(a)=>AL(BN(a));
const JS=(a)=>B(-1,BX(B(-1,a)));
function DJ(b,c){let a;a=B(b,Ab(10,c));return(I(Ag(a),Infinity)?G(BN(D(a,0.5)),Ab(10,c)):b)}
function JT(a){let b,d,e,c,f;f=a.bF;c=a.bi;b=f;[d,e]=C((F(c)?c:a.band));return An(Aq(G(E(e,d),4),b),B(1.5,b))}
const JU=(a)=>Ae([C(a).map((b)=>X(b))]);
function JV(d,b){let c,a;c=B(d,D(A(b,5),1e-12));if(U(c,0))return 21;a=AL(Bx(I(b,c)));if(O(a,0))return 0;return X(E(a,G(E(c,A(b,a)),E(A(b,E(a,1)),A(b,a)))))}
function JW(a){let b,d;d=A(a.a,1);a=D(a,0.0);b=d;for(let c of AJ(b,a.K))DW(a.data,c,Aq(AN(a.data,E(c,b)),AN(a.data,c)));return a}
function EN(d,b){let a;a=((b==null)?[]:[b]);for(let c of C(d))_(a,(F(a)?D(A(a,-1),c):c));return a}
function Cu(a,b){let c,d,e;if(Al(a)&&Al(b)){c=O(W(a),W(b));return(F(c)?Ct(AJ(W(a)).map((g)=>O(A(a,g),A(b,g)))):c)}if(Ao(a)&&Ao(b)){d=O(L(a),L(b));return(F(d)?Ct(C(a).map((f)=>{e=Cq(b,f);return(F(e)?O(A(a,f),A(b,f)):e)})):d)}if(Bw(a)&&Bw(b))return Cu(C(a),C(b));return((Bc(a)&&Bc(b))?O(X(a),X(b)):Ap(a,b))}
function Fs(b,c){let a;a=O(L(b),L(c));return(F(a)?Ct(C(c).map((d)=>S(b,d))):a)}
function JX(b,c,f,g){let a,d,e,h;if(c.bO==null){a=g.c(b.dY);d=null}else{a=g.c(D(b.dY,1));h=I(A(a,N(["...",H(-1)])),c.bO);a=A(a,N(["...",H(null,-1)]));d=h}if(F(b.Z))return b.fu(IM(b,c.R,f,d),a);e=b.fv(D(c.R,B(c.al,HG(a))));return((d==null)?e:Z(d,f.cl,e))}
function JY(d,e,f,g,h,i,b,c){let a;c??="";b??=JZ;a=new Ka();a.j=d;a.band=e;a.dh=f;a.fw=g;a.E=h;a.F=i;a.g=b;a.fx=c;return a}
function Kb(a,c,j){let h,d,e,i,f,g,b;h=P(a.k,c,0);d=P(a.E,c);e=P(a.F,c);i=CG(a.W.k.x,[h]);V(i,"slot",0);f=Q(["player",c,"band",[...C(j)],"units",Fx(a),"record",Fn(i)]);g=a.m;if(g instanceof BU){b=g.t.fy(h);V(f,"items",C(A(b,"item")).map((k)=>A(g.aC,AL(k))));V(b,"item",AF(L(b)));V(f,"histories",Fn(b))}return Fy.ct(Ad(f,Q(["asked",(F(d)?Kc(a,d):d),"first",(F(e)?e.state():e)])))}
function JP(l,a){let c,b,e,d,i,f,g,j,k,h;c=Fy.bK(l,"this state");BA(c,Kd,"this save");b=JY(P(c,"player"),P(c,"band"),P(c,"record"),P(c,"units"),P(c,"asked"),P(c,"first"),P(c,"items"),P(c,"histories"));e=a.W;if(!O(b.fw,Fx(a)))throw M("this save is from a game with other difficulties");d=CH(b.j,"a player");i=Cj(b.band);f=AW(b.dh,e.k.x.z,1,"beliefs");e.fz(f);g=AW(b.fx,Dn,null,"histories");JJ(g,1,L(b.g));V(g,"item",J(Am(Aa(Ac(b.g).map((m)=>a.m.s(m)))),AS(J(g,"item"),"int")));j=(F(b.E)?Q([d,JQ(a,b.E)]):Q([]));k=(F(b.F)?Q([d,JR(a,b.F)]):Q([]));Bj(a.F,d);Bj(a.E,d);if(F(A(J(f,"counts"),N([0,0])))){h=((a instanceof Bh)?a.D(d):BS(a,d));V(f,"slot",J(J(e.k.x,"slot"),h));V(e.k.x,h,A(f,0));e.t.aU(h);e.t.dZ(h,CK(g))}else{a.fA(d)}a.E=Ad(a.E,j);a.F=Ad(a.F,k);return[d,i]}
function En(a,b){a.B=b.band;a.bE=b.af;a.d=b.fB;a.cu=0;a.M=((b.aM==null)?0.5:b.aM);a.bP=[];a.aJ=0;a.dz=(F(a.bW)?CV(b.band):1.0);a.ap=0.0}
function Ci(d,b,c){let a;if((c!=null)&&!AM(Bo(c)))throw M(("log is True or False, not "+Y(c)));if(b==null)return JB(((d==null)?[0,1]:d),F(c));if(d!=null)throw M("give either a scale or levels, not both");if((Ak(b)||Ao(b))||!BO(b))throw M(("levels are a list of names or numbers, easiest first, not "+Y(b)));a=Aa(Ac(b).map((f)=>Bo(f)));for(let e of Ac(a))if(!Ak(e))AT(e,"a level that is not text");if(I(L(a),2)||I(L(Bf(a)),L(a)))throw M(("give at least two levels, and each of them once, not "+Y(Aa(a))));return IH(a)}
function JC(b,c,d){let a;d??=false;c??=1.0;b??=0.0;a=new BY();a.P=b;a.ab=c;a.cv=d;return a}
const Cj=(a)=>((a==null)?Ke:CZ(a).ea(Bq(0,1),"since scores do"));
function Fz(b,c,d){let a;a=CB(b);return CD(b,E(c,a),G(1,B(d,D(B(a,E(1,a)),0.005))))}
function Fd(a,b,c){if((b!=null)&&I(Br(b,...C(a)),0))return"easiest";return(((c!=null)&&I(0,Br(c,...C(a))))?"hardest":null)}
function FA(b,c,d,e){let a;e??=0.0;d??=0.0;c??=1.5;b??=0.3;a=new Kf();a.eb=b;a.di=c;a.ec=d;a.bH=e;return a}
const Kg=(a,b,c)=>Cy(U(a,b));
function HJ(j){let d,h,a,i,e,f;d=EU(1135663077,2468251765);h=EU(2337405405,1492356589);e=[];for(let k of A([...C(j),0,0,0],H(null,4)))_(e,d.of(k));a=e;for(let c=0;c<4;c++){for(let b=0;b<4;b++){if(!(b==c)){i=(BG(3389127133,R(a,b))-BG(1232336661,d.of(R(a,c))));Cs(a,b,Co(((i+4294967296)%4294967296),16))}}}f=[];for(let g=0;g<8;g++)for(let l of Cg([h.of(R(a,(g%4))),0]))_(f,l);return f}
const BC=(a)=>((a==null)?HC():AU(a,"the seed",0,4294967295));
function DK(f,a,i){let c,j,g,d,b,e;if((a instanceof AG)&&(W(a.a)>1))return DK(AZ(f),AZ(a),i);if(Ak(a))a=N(["...",DR(f.z.dW,a)]);c=((a instanceof Ej)?a.eW:[a]);j=Dg(f.a);g=Bp(1,0);d=0;b=W(j);for(let k of c)b=(b-(((k==null)||Ak(k))?0:1));for(let h=0;h<(W(c)+1);h++){e=((h<W(c))?R(c,h):"...");if(e==null){_(i,1);continue}for(let l=0;l<(Ak(e)?b:1);l++){g=DT(g,Gt(e,R(f.a,d),R(j,d),i));d=(d+1)}b=(Ak(e)?0:b)}return g}
function V(a,b,c){if(Ao(a)){Ax(a,b,c)}else{if(Al(a)){Cs(a,(I(b,0)?D(b,W(a)):b),c)}else{a.fC(b,c)}}}
function Kh(a,b,c){Ax(a,b,P(a,b,c));return A(a,b)}
function CA(b,c,d,e){let a;a=new Ki();a.band=b;a.af=c;a.fB=d;a.aM=e;return a}
const Kj=(a)=>Ae(a).a;
const Bv=(b,c)=>Bi(C(b).map((a)=>Ah(G(a,E(1,a)))),c,Kk);
function Y(a){let b;if(AB(a))return Gb(a);if((a==null)||AM(a))return((a==null)?"null":(F(a)?"true":"false"));if(Ak(a)){b=("'"+K(a)+"'")}else{if(Al(a)){b=("["+K(BB(", ",C(A(a,H(null,80))).map((d)=>Y(d))))+"]")}else{if(Ao(a)){b=("{"+K(BB(", ",C(A(C(a),H(null,80))).map((c)=>(""+Y(c)+": "+Y(A(a,c))))))+"}")}else{b=(Bw(a)?a.ed():"an object")}}}return(U(L(b),80)?b:(""+K(BB("",A(C(b),H(null,80))))+"..."))}
const Dl=(a)=>D(0.5,B(0.5,AV(G(a,2))));
const Eb=(a)=>E(I(0,a),I(a,0));
const GV=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.fround(a))):Math.fround(a);
const Fu=(a)=>G(E(Au(a),Au(B(-1,a))),2);
function FB(b,c,d,e,f,g){let a;a=new Kl();a.o=b;a.f=c;a.dj=d;a.j=e;a.D=f;a.aV=g;return a}
function Bl(a){let b;b=Ag(a);return Y(((I(1e-15,b)&&I(b,1000000000000000.0))?DJ(a,E(5,BX(Dw(Ag(a))))):a))}
const Bu=(a,b)=>Bi(C(a).map((c)=>Ah(c)),b,Km);
function Kn(c,e,i,a){let f,g,h,b,d;[f,g]=C(A(c.T,"wander"));[h]=C(A(c.T,"alarm"));b=D(f,B(Au(G(B(-1,i),20)),g));d=I(5,B(a,a));if(F(AI(d)))b=D(b,B(B(d,E(B(a,a),5)),h));return D(e,B(AP(b,0.5),E(CQ(c).w,B(0.5,e))))}
function Bb(b,c){let a;a=new Ko();a.ac=b;a.w=c;return a}
function Kp(a){let b,c;if(O(L(a),2))return Bb(...C(a));b=Kq(L(a));c=AC(Am(a),[L(a),...C(Eh(A(a,0)).a)]);return Bb(A(c,H(null,b)),AC(A(c,H(b)),[b,b,...C(A(c.a,H(1)))]))}
function DY(a,b){if(O(A(a.a,-1),1))return Bb(AY(A(a.l,0)),AY(A(b.l,N([0,0]))));return Bb(a.l,b.l)}
function H(b,c){let a;a=new Ea();a.aM=b;a.ee=c;return a}
const At=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.sqrt(a))):Math.sqrt(a);
function Ev(h,f,c,b,d){let a,e;d??=true;a=new Kr();a.dy=Dc;a.cI=true;a.bW=false;a.J="staircase";e=(Ap(c,b)&&(b==null));a.bW=e;a.cI=e;En(a,h);if(!(Ap(c,b)&&(b==null)))[c,b]=Az([["up",c],["down",b]].map(([i,g])=>AU(((g==null)?1:g),i,1,1000)),2);if(!AM(d))throw M("initial_rule is True or False");a.cw=c;a.ef=b;a.eg=d;a.dk=((f==null)?a.fD():GX(f));a.bo=0;a.cx=0;a.aW=0;return a}
const Ks=(a)=>Ad(Fw.ct(a),Q(["version",((S(a,"log")||S(a,"population"))?2:1)]));
const Kt=(b,a)=>((a==null)?b:As(G(E(b,A(a,0)),At(D(A(a,1),1e-08))),-10,10));
const FC=(a)=>BE(Af([Ku,a]));
function JL(b,c,d){try{return b.c(c,d)}catch(a){if(S(["InputError"],AX(a))){throw a}else{if(S(["KeyError"],AX(a))){throw M(("this is not a whole state: it lacks "+K(Cp(a))))}else{if(S(["InputError","ValueError","TypeError"],AX(a))){throw M("this state is damaged: give the dict that state() returned")}else{throw a}}}}}
function Dv(h,a,b,f){let c,g,d,e;f??=0;if(O(CV(b),1))return[a,b.y];c=An(Aq(b.y,0.2),0.9);g=D(D(E(Fh(c),Fh(b.y)),B(a.j.bT,O(a.j.aK,b.y))),f);d=a.f.p();d.ac=D(a.f.ac,G(g,h.eh(a.o)));e=a.p();e.f=d;return[e,c]}
const Co=(a,b)=>BI(a,Math.floor(a/(2**b)));
function DH(b,c){let a;a=new Kv();a.V=b;a.fE=c;return a}
const Kc=(b,a)=>Q(["aim",a.aK,"at",a.v,"difficulty",b.m.G(a.s),"dated",a.at]);
function Kw(a,e){let b,f,c;if(S(a,"items"))return Is(J(a,"items"),e);b=P(a,"knobs",[a]);c=L(b);if(!(U(1,c)&&U(c,8)))throw M(("a game has 1 to "+K(8)+" knobs"));f=Ac(b).map((d)=>Ci(P(d,"scale"),P(d,"levels"),P(d,"log")));return Iy(Ac(P(a,"knobs",[])).map((g)=>J(g,"name")),f,e)}
const FD=(a,b)=>As(D(Z(I(0,B(a,b)),a,0),b),-3,3);
const FE=(a)=>As(E(0.5,EB(a,CF)),0.0,1.0);
function Dg(a){let d,c,e;e=[];for(let f of a)_(e,0);d=e;c=1;for(let b=1;b<(W(a)+1);b++){Cs(d,(W(a)-b),((R(a,(W(a)-b))==1)?0:c));c=(c*R(a,(W(a)-b)))}return d}
const E=(a,b,c)=>typeof a=='number'&&typeof b=='number'?a-b:(c=AQ(a,b,"float"))?AO(c,(a,b)=>a-b):E(X(a),X(b));
const Kx=(a,b)=>D(B(0.8,a),B(1.6,AV(G(b,2.4))));
const Ky=(a)=>B(a,D(0.5,B(0.5,AV(G(a,2)))));
function Kz(a,d){let c,b;c=Av(Av(O(a.aa,1),I(1,a.b)),O(a.fF,E(a.b,1)));b=Av(c,I(d,E(a.v,3600)));if(F(AI(b)))a.bU=Af([a.bx,a.bU]).map((e)=>Z(b,...C(e)))}
function CG(a,b,c){c??=0;return A(a,b)}
const AV=(a)=>a instanceof T?$(a.a,a.data.map((a)=>Math.tanh(a))):Math.tanh(a);
function FF(a){let b,c;b=Au(B(KA,B(-1,A(At(a.cm),N([H(),null])))));b=B(b,G((F(a.cO)?KB:1),Aw(b,-1,true)));c=AK([22,L(a.bJ)]);V(c,H(null,21),Aw(b,0));V(c,21,G(a.bJ,Cy(a.bJ)));return c}
function KC(a){}
function FG(c,b,d){let a;b??=0.0;a=new KD();a.R=c;a.al=b;a.bO=d;return a}
function Ja(a){let c,b,d;c=GY(J(a,"chance"));b=Kw(J(a,"units"),c);d=KE(b.t,Jk(b.t.dI));d.cy(a);b.t.dl(a);return IB(b,c,BC(J(a,"seed")),d)}
function KF(a,b){let c;c=Av(I(0,a.at),I(a.v,1000000000.0));return Z(O(b,b),b,Z(c,a.v,B(Bd(DS(),3600),3600)))}
function FH(f,g,h,b,c,d,i,j,k,e){let a;e??=Ca;d??=true;c??=false;b??=false;a=new KG();a.bm=f;a.aj=g;a.aD=h;a.ei=b;a.ej=c;a.ek=d;a.el=i;a.cl=j;a.af=k;a.co=e;return a}
const BG=(a,b)=>(((((Math.floor(a/65536)*b)%65536)*65536)+((a%65536)*b))%4294967296);
function BE(b){let a;a=AD();for(let c of C(((b==null)?[]:b)))Ax(a,A(c,0),A(c,1));return a}
function X(a){if(AB(a))return(1.0*a);return(Bw(a)?X(BK(a)):(F(a)?1.0:0.0))}
const AL=(a)=>DV(X(a));
const Aa=(a)=>((a==null)?[]:C(a).map((b)=>b));
const K=(a)=>(Ak(a)?a:Y(a));
function Bm(b){let a;a=0;for(let c of C(b))a=D(a,c);return a}
function KE(b,e){let a,c,d;a=new KH();a.t=b;a.cz=e;c=Aa();a.k=Dm(Js(b.e));a.az=c;a.k.ah();d=FA();a.dm=Jg();a.bp=d;a.b=0.0;return a}
function Gq(c,g,f){let b,a,d,e;f??=false;b=new KI();Jv(b,c,g,f);a=b.r;if(Ap(a.bz,"fight")||!F(CI(null,[a])))a.fG(c,"fight",1);BA(a.cP,KJ,("the policy "+K(c)));d=P(a.cP,"exchanges");if(F(d)){if(Cb(C(d).map((h)=>!S(a.aN,h))))throw M(("the policy "+K(c)+" is damaged: its exchanges are not among its observations"));b.H=IF(b.H,a,d)}e=P(a.cP,"held_back");if(F(e))b.H=Ie(b.H,EY(KK,e));return b}
function KL(b,c,d){let a;a=C(KM).map((e)=>E(1,Au(G(B(-1,c),e))));a=D(a,C(KN).map((f)=>E(1,Au(G(B(-1,d),f)))));return b.em("trend",a)}
function FI(b,c,d,e,f,g,h){let a;a=new KO();a.j=b;a.ax=c;a.aX=d;a.dn=e;a.v=f;a.aY=g;a.I=h;return a}
function F(a){let b,c,d;if(AM(a))return a;if(AB(a))return(a!=0);if(a instanceof AG)return F(BK(a));b=(a!=null);if(F(b)){c=!(Al(a)||(Ao(a)||Ak(a)));d=(F(c)?c:(L(a)>0))}else{d=b}return d}
function FJ(b,c,d,e,f,g,h,i,j,k){let a;k??=1.0;j??=0.096;i??=0.22;h??=5.9;g??=0.024;f??=0.0085;e??=0.035;d??=0.0037;c??=0.21;b??=0.48;a=new KP();a.dg=b;a.al=c;a.bw=d;a.cE=e;a.bS=f;a.cj=g;a.ck=h;a.cS=i;a.cJ=j;a.aq=k;return a}
function Gy(b){let a;a=Bz.p();a.aq=b;a.cj=B(0.024,b);a.bw=B(0.0037,b);a.bS=B(0.0085,b);return a}
const Em=(a)=>((Al(a)&&O(L(a),2))?a:null);
function AR(b,c){let a;a=O(b,c);return(AM(a)?!F(a):O(a,0))}
function KQ(c,d,e){let b,a;b=DB(((c+DB(d))%4294967296));a=[];for(let f of e)_(a,(Math.floor(DB(BI(b,BG(f,2654435769)))/256)/16777216));return a}
const Fx=(a)=>((a.m instanceof BU)?null:a.m.aT());
function DL(a){let b;if(a==null)return NaN;if(AM(a)||!Bc(Bo(a)))throw M(("at is a datetime or Unix seconds, not "+Y(a)));b=a;return Ay(b,"at, in Unix seconds and not milliseconds,",-100000000000.0,100000000000.0)}
function Ch(f,c,g,d){let a,b,e;d??="";a=Aa(g);b=CI(1,[K(c),a]);e=(F(b)?(" (did you mean "+Y(A(b,0))+"?)"):"");return M(("unknown "+K(f)+" "+Y(c)+K(e)+": choose from "+K(BB(", ",a))+K(d)))}
function Az(c,b){let a;a=Ac(c);if(!(W(a)==b))throw M((""+K(b)+" values were expected, not "+K(W(a))),"ValueError");return a}
function DG(c,b){let a;b??=0.0;a=new KR();a.V=c;a.bG=b;return a}
const Dy=(a)=>((W(a.a)>0)?a:De(a,0));
function KS(a,r,m,d){let i,e,b,n,j,f,c,g,h,o,k,p,l,q;d??=Bz;i=At(a.Y);e=Dh(a,d);b=EJ(a,r,d);[n,j]=C(II(b,m));f=B(D(B(E(1,A(e,N(["...",null]))),n),A(B(e,j),N(["...",null]))),CE);c=Aw(f,-1);g=G(Aj(f,Dz),c);h=E(1,AE(E(G(Aj(f,Ab(Dz,2)),c),Ab(g,2)),0.03));o=Aj(b,CE);k=BT(a,o);p=E(BT(a,Aj(D(Ab(b,2),G(B(b,E(1,b)),A(BF,N([H(),null])))),CE)),Ab(k,2));l=BT(a,c);q=Cw(G(B(a.I,c),l),D(a.skill,B(g,i)),D(a.bb,G(B(g,a.w),i)),B(a.Y,E(1,h)),B(a.w,E(1,h)),E(a.ar,G(B(h,Ab(a.w,2)),a.Y)),D(B(0.98,a.bZ),G(BT(a,B(e,j)),l)),D(B(0.98,a.b),1),D(B(0.7,a.ad),B(0.3,As(G(E(m,k),At(p)),-2,2))));return Gh(q,d)}
function EC(a,b){for(let c of C(b))Ax(a,c,A(b,c));return a}
function Jy(d){let c,a,b;c=B(A(d,N([H(),null])),KT);a=A(c,0);b=A(c,-1);if(I(1,L(d))){a=AP(a,500000000.0);V(a,U(3.0,b),1000000000.0);V(a,U(6.9,b),2000000000.0)}return Z(U(25.0,b),B(1000000000.0,b),a)}
function FK(a){let b,c,d,e,f;b=new Ba();c=AD();for(let g of C(((a instanceof Ba)?a.g():Bg(a)))){[d,e]=C(g);Ax(c,d,Ai(A(e,0)))}f=c;b.en=a;b.T=f;return b}
const Bn=(a)=>C(a).map((b)=>A(a,b));
function Gp(d,c,e,f){let a,b,g;e??=false;a=new EA();b=c.r;b.df(d,"opponent");CR(a,d,b);a.au=c;a.dU=e;a.H=(F(f)?f:CS(c));if(b.ag!=null){g=Dt(DG(a.H,b.bG),b.ag);a.H=DH(g,CL(b))}return a}
const Fo=(a,b)=>$(a.a,a.data,b);
const Jm=(a)=>AH(C(a).map((b)=>Eh(b)));
function DC(a,c){let b;c??=3;if(!F(a.dp)){b=(""+K(a.J)+" has no dials: it plays the same whatever its band or player_wins");Gg(b)}}
const FL=(a)=>A(E(1,AP(AE(a.strength,0),1)),N(["...",null]));
function Z(a,b,c){if(Bc(a))return(F(a)?b:c);a=Ae(a);return D(Dr(a,b),Dr(O(a,0),c))}
function AU(a,d,b,c){a=Do(Bo(a));if(AM(a)||(!CC(a)||!(U(b,a)&&U(a,c))))throw M((""+K(d)+" must be a whole number in "+K(b)+".."+K(c)+", not "+Y(a)));return a}
const Kq=(a)=>AL(At(a));
const EO=(a)=>(S(a,"parts")?Bm(Ac(J(a,"parts")).map(([c,b])=>EO(b))):Be(J(a,"shape")));
function BQ(b,c,d,e,f){let a;f??=0;e??=0.0;d??=0;c??=0.0;b??=0.0;a=new KU();a.ca=b;a.aL=c;a.dq=d;a.cA=e;a.av=f;return a}
const FM=(a,b)=>BQ(Ay(J(a,"offset"),"the state's offset",B(-1,b.aP),b.aP),Ay(J(a,"surplus"),"the state's surplus",B(-1,b.bQ),b.bQ),AU(J(a,"reversals"),"the state's reversals",0,8),Ay(J(a,"last_error"),"the state's last_error",-1,1),AU(J(a,"stuck"),"the state's stuck",-3,3));
function DM(b,c,d,e,f){let a;a=new KV();a.eo=b;a.ep=c;a.cK=d;a.bQ=e;a.aP=f;return a}
function FN(b,i,j,f,c){let a,d,g,e,h;a=E(i,j);d=I(0,B(f,a));g=Z(I(B(a,b.cA),0),1,0);e=AP(D(b.dq,Z(d,0,g)),8);h=Z(d,0.0,G(a,D(c.eo,B(c.ep,e))));return BQ(As(E(b.ca,h),B(-1,c.aP),c.aP),As(D(b.aL,a),B(-1,c.bQ),c.bQ),e,Z(I(0,B(a,a)),a,b.cA),FD(b.av,Z(d,f,0)))}
const FO=(a,b,c)=>D(a,B(c,E(b,a)));
function EW(b){let c,d,a;c=AD();for(let e of Ac(((b instanceof Ba)?b.g():Bg(b)))){[d,a]=Az(e,2);Ax(c,d,(Al(a)?Aa(a):a))}return c}
function Ay(e,b,c,d){let a;a=AT(e,b);if(!(U(c,a)&&U(a,d)))throw M((""+K(b)+" must be in "+Bl(c)+".."+Bl(d)+", not "+Y(a)));return a}
const AK=(a,b)=>Cc(a,0,b);
function Af(a){let b,c,d,e;c=[];for(let h of a)_(c,C(h));a=c;b=W(R(a,0));for(let g of a)b=((b<W(g))?b:W(g));d=[];for(let f=0;f<b;f++){e=[];for(let i of a)_(e,R(i,f));_(d,e)}return d}
const Br=(a,b,c)=>E(B(1,I(D(c,1e-06),a)),B(1,I(a,E(b,1e-06))));
class Bh extends T{bq(a,g){g??=NaN;return this.W.bq(Am([P(this.k,a,0)]),Am([g]))}eq(a){let q,d;q=A(this.W.k.x,P(this.k,a,0));d=P(this.E,a);return this.bq(a,(F(A(q,"dated"))?(F(d)?d.v:A(q,"at")):NaN))}br(a,ad,g){let c,b;c=Am([this.m.s(ad)]);b=this.bq(a,DL(g));return this.W.er(BK(this.m.t.br(b,c)),b.j)}ask(a,f,u,g){let i,b,d,v,j,c,e,h,l;u??=[];i=Ac(Fe(u,"what is excluded",1000000)).map((ae)=>this.m.s(ae));b=this.bq(a,DL(g));d=P(this.E,a);if(F(d)){e=O(d.aK,f.y);h=(F(e)?U(Ag(E(b.j.v,d.v)),3600):e)}else{h=d}v=h;if(F(d)&&(F(v)&&F(this.es(d.s,i))))return d.s;j=this.fH(a,f,b);l=F(j);if(l){c=this.m.s(j.ask());l=F(this.es(c,i))}if(!l)c=this.fI(a,f,b,i);V(this.E,a,Eg(f.y,b.j.v,c,(g!=null)));return c}fI(a,f,b,i){let w,m,x,y,r,k;w=[this.af,Hg(Gf(a)),BP(AL(b.j.b),4294967296)];m=this.m.t;x=EP(w);y=m.choose(...C(Dv(m,b,f)),Am(i),x);if(S(this.k,a)){r=this.W.k.x;k=J(this.k,a);V(r,k,Gw(m,b,f,J(r,k)))}return this.m.s(this.m.G(y))}es(c,i){let z,e,h;e=(this.m instanceof BU);z=(F(e)?J(J(this.m.t.g.x,"retired"),c):e);h=!F(z);return(F(h)?!S(i,c):h)}fH(a,f,b){let j;if(U(200,this.W.b)||!F(Il(this.m)))return null;if(!O(b.j.b,b.j.aa))return null;if(!F(b.j.b))V(this.F,a,Cv(CA(f,this.af,A(this.m.ai,0))));j=P(this.F,a);return((F(j)&&O(j.band,f))?j:null)}et(c,n,o,g,aa){let ab,ac;n=Ay(n,"the score",0,1);o=((o==null)?NaN:Ay(o,"seconds",0,1000000000.0));ab=((aa==null)?-1:this.m.aY(aa));ac=[0,c,n,o,DL(g),(I(n,1)?ab:-1),1.0];return FI(...C(Ac(ac).map((af)=>Am([af]))))}tell(p,s){let e,t,a;e=s.p();e.j=this.fJ(p);this.W.fK(e);if(U(200,this.W.b))Hc(this.F);for(let h of BH(p)){[t,a]=C(h);Bj(this.E,a);if(S(this.F,a))A(this.F,a).tell(X(A(s.aX,t)),this.m.G(A(s.ax,t)))}}D(a){if(!S(this.k,a))V(this.k,a,this.W.fL());return A(this.k,a)}fJ(p){return Am(C(p).map((a)=>this.D(a)),"int")}fA(a){let k;Bj(this.E,a);Bj(this.F,a);k=Bj(this.k,a,0);if(F(k))this.W.aU(k);return AR(k,0)}}
class BU extends T{ah(h){let b,a,d,e,i,j,k;JH(h,"the items");b=Q([]);for(let c of C(Fe(h,"the items",1000000))){a=CH(c,"an item");if(S(b,a))throw M(("the item "+Y(c)+" is given twice"));V(b,a,Do(c))}d=C(b).filter((f)=>!S(this.aR,f)).map((f)=>f);if(I(1000000,D(L(this.aC),L(d))))throw M(("the items may number at most "+K(1000000)));k=this.aR;e=AD();for(let l of BH(d)){[i,j]=C(l);Ax(e,j,D(L(this.aC),i))}this.aR=Ad(k,e);this.aC=D(this.aC,C(d).map((m)=>A(b,m)));this.t.g.ah(L(d));this.t.eu(C(b).map((n)=>A(this.aR,n)),false)}s(c){let a,g;a=CH(c,"an item");if(!S(this.aR,a)){g=CI(1,[a,A(Aa(this.aR),H(null,1000))]);throw M(("unknown item "+Y(c)+K((F(g)?(" (did you mean "+Y(A(g,0))+"?)"):""))+": add it first"))}return J(this.aR,a)}G(o){return A(this.aC,o)}aY(p){throw M("a cause is one of a game's knobs, and this game has items")}aT(){return Q(["items",Aa(this.aC)])}}
class Ar extends T{__iter__(){}bV(a){return A(this.__iter__(),a)}}
class Gv extends Ar{__iter__(){return[this.aK,this.v,this.s,this.at]}}
class FP extends T{get band(){return this.B}get at_limit(){}ask(){}tell(a,b){}state(){}}
class FQ extends FP{get bs(){return I(this.dz,1)}get at_limit(){let e,h;e=this.bP;if(I(L(e),3))return null;h=G(Bm(e),L(e));return Fd(this.B,...C((F(this.d.aZ(this.M))?[null,h]:[h,null])))}eX(){if(!F(this.bW))JI(this.J,this.B)}ask(){return this.d.G(this.M)}tell(b,m){let c,f,g,a,n,o,i,j,k;b=Ay(b,"the score",0,1);c=this.M;if(m!=null){f=this.d.s(m,"the difficulty");c=(O(this.d.G(f),this.ask())?c:f)}g=this.d.aZ(this.M);a=this.dr(c,b);this.M=BL((F(this.bs)?this.ev(a,c,b):a));this.cu=D(this.cu,1);if(F(this.cI)&&((this.d instanceof BV)&&!F(this.bs)))this.fM(g,Br(b,...C(this.B)));i=S([0,1],g);if(F(i)){j=this.d.aZ(c);k=(O(g,j)&&O(j,this.d.aZ(this.M)))}else{k=i}n=k;o=(F(this.bs)?300:10);this.bP=(F(n)?A([...C(this.bP),b],H(B(-1,o))):[])}ev(a,c,b){a=D(a,this.ap);this.ap=An(Aq(E(a,BL(a)),-0.1),0.1);return a}fM(p,l){this.aJ=D(l,B(this.aJ,I(0,B(this.aJ,l))));if(!O(this.d.aZ(this.M),p)){this.aJ=0}else{if(U(8,Ag(this.aJ))){this.M=BL(D(p,G(l,this.d.u)));this.aJ=0}}}dr(f,b){}state(){let q,r;q=Ad(Ad(Q(["controller",this.J,"band",[...C(this.B)]]),this.d.aT()),Q(["seed",this.bE]));r=Q(["trials",this.cu,"difficulty",this.M,"scores_at_limit",Aa(this.bP),"beyond_band",this.aJ]);return Ks(Ad(Ad(q,r),(F(this.bs)?Q(["trim",this.ap]):Q([]))))}ay(d){this.cu=AU(J(d,"trials"),"the state's number of trials",0,9.223372036854776e+18);this.M=Ay(J(d,"difficulty"),"the state's difficulty",0,1);this.bP=Ac(P(d,"scores_at_limit",[])).map((s)=>Ay(s,"a score in the state",0,1));this.aJ=AU(P(d,"beyond_band",0),"the state's beyond_band",-8,8);this.ap=B(Ay(P(d,"trim",0),"the state's trim",-1,1),this.bs)}}
class Gx extends FQ{bY(){return X(A(Hb(this.L,this.band.y,this.bX),0))}dr(b,h){let f;f=Am([this.d.aZ(b)]);this.L=KS(this.L,f,Am([h]),this.bX);return(F(this.bs)?this.bY():this.fN(this.bY()))}ev(m,f,h){let n,i,b,o;n=((this.d instanceof BY)?0.02:Aq(0.02,G(0.25,this.d.u)));i=B(n,E(h,this.band.y));b=D(m,this.ap);o=(I(0,i)?I(1.1,b):I(b,-0.1));if(!F(o)&&U(Ag(E(f,this.M)),0.05))this.ap=An(Aq(D(this.ap,i),-1),1);return D(m,this.ap)}fN(d){let e,j,p,q;d=BL(d);e=this.d.u;if(this.d instanceof BY)return d;j=[G(BX(B(d,e)),e),G(JS(B(d,e)),e)];[p,q]=C(C(j).map((w)=>Ag(E(Hz(this.L,w),this.band.y))));return A(j,(I(q,p)?1:0))}estimate(){let c,r,k,s,l;[c,r]=C(Er(this.L,this.band.y,this.bX));c=D(c,this.ap);k=B(r,D(1.13,B(0.6,Au(G(B(-1,this.L.b),11)))));[s,...l]=C([c,E(c,k),D(c,k)].map((b)=>this.d.G(BL(A(b,0)))));return Df(s,...C(((this.d instanceof BY)?Dp(l):l)))}state(){return Ad(super.state(),Q(["belief",BE(Af([FR,C(this.L).map((x)=>Ai(x))]))]))}ay(t){let g,a,u;super.ay(t);g=M("the belief in this state is cut off or damaged");try{a=Cw(...C(Ac(FR).map((y)=>Am(J(J(t,"belief"),y),"float"))))}catch(v){if(S(["InputError","ValueError"],AX(v))){throw g}else{throw v}}if(!O(Ac(a).map((z)=>z.a),Ac(this.L).map((aa)=>aa.a)))throw g;u=AH([a.I,a.Y,a.ar,D(1,a.b)]);if(!F(By(I(Ag(AH(a)),100)))||(U(Ce(u),0)||I(0.01,Ag(E(Aw(a.I),1)))))throw g;this.L=a}}
class GM extends T{c(a,b){return JN(a,b)}}
class HI extends T{get bR(){return this}ce(){let z,i,p,q,r,aa,b,s,t,ab,u;z=Cr(AA(this.cd),KW.data,1,1,8,8);b=[];for(let j=0;j<8;j++)_(b,(AN(z,j)+R(this.cc,j)));s=Cg(b);this.cd=s;i=s;ab=Math.floor(R(i,7)/1024);t=[];for(let k=0;k<4;k++)_(t,BI(R(i,k),R(i,(k+4))));p=ab;q=t;r=Math.floor(p/16);aa=(2**(p%16));u=[];for(let l=0;l<4;l++)_(u,(Math.floor((R(q,((l+r)%4))+(65536*R(q,(((l+r)+1)%4))))/aa)%65536));return u}bt(){let a;a=this.ce();return((Math.floor(R(a,0)/2048)+(32*(R(a,1)+(65536*(R(a,2)+(65536*R(a,3)))))))/9007199254740992)}fO(){let a,b;b=this.cN;a=(F(b)?b:this.ce());this.cN=(F(this.cN)?null:A(a,H(2)));return((Math.floor(R(a,0)/256)+(256*R(a,1)))/16777216)}c(m,ad){if(m==null)return this.bt();return Ae(AJ(m).map((v)=>(F(ad)?this.fO():this.bt())))}fP(ae,d,m){return E(ae,B(d,Ah(B(-1,Ah(E(1,this.bR.c(m)))))))}fQ(){let a,e,w,ac,c,f,g,n;while(true){a=this.ce();e=(R(a,0)%256);w=(1-((Math.floor(R(a,0)/256)%2)*2));ac=((Math.floor(R(a,0)/512)+(128*(R(a,1)+(65536*(R(a,2)+(65536*(R(a,3)%8192)))))))/4503599627370496);c=3.654152885361009;f=3.654152885361009;for(let v=0;v<(F(e)?(256-e):0);v++){f=c;c=At(Aq((-2*Ah(((0.004928673233974655/c)+BM(c)))),0))}g=(ac*(F(e)?f:(0.004928673233974655/BM(3.654152885361009))));if(g<c)return(w*g);while(true){if(F(e))break;n=((-1*Ah((1-this.bt())))/3.654152885361009);if((-2*Ah((1-this.bt())))>(n*n))return((3.654152885361009+n)*(1-((Math.floor(R(a,1)/2)%2)*2)))}if((((BM(c)-BM(f))*this.bt())+BM(f))<BM(g))return(w*g)}}fR(x){let d,o,h;d=(x-0.3333333333333333);while(true){o=this.fQ();h=((1+(o/At((9*d))))**3);if((h>0)&&(Ah(this.bt())<(((o*o)/2)+(d*((1-h)+Ah(h))))))return(d*h)}}fS(af){let y;y=Ae(C(af).map((x)=>this.fR(x)));return G(y,Aw(y))}}
class ES extends T{get player_wins(){return this.ae}set player_wins(a){let c;a=Ay(a,"the player's win rate",0,1);if(!O(a,this.ae)){c=DZ(this.n);this.ae=a;this.n=c}}get skill(){return(F(this.C.am)?this.C.skill:null)}get at_limit(){return Ei(this.n)}choose(h,o){let b,e,i,p,q,k,ac,g,r,c,f;b=Fr(h,o,this.d);e=this.C.ew(b);i=FF(b);this.C.fT(b,e,i);p=I(1.4,A(b.bD,0));q=Cy(p);k=I(L(e),B(2,q));if(F(k)){f=k}else{c=this.U;f=(F(c)?q:c)}ac=f;this.U=(F(ac)?An(D(this.U,1),1000):0);g=this.fU(i,e);if(F(k))g=B(g,Ad(p,Av(O(e,3),I(this.U,3))));r=this.fV(g);this.C.ex(b,r);return A(Aa(h),r)}fU(i,e){let a,ad,s,t,l,m;a=this.ey(B(0.3,this.U));if(I(this.U,3)){ad=this.fW(a);s=C(this.C.cB).map((an)=>D(an,ad))}else{a=An(a,E(1,G(this.U,8)));s=B([0.0],3)}t=JV(a,this.C.X);l=An(AL(t),20);m=Di(A(i,H(l,D(l,2))),e,s);return D(A(m,0),B(E(t,l),E(A(m,1),A(m,0))))}fV(g){let ae,u;[ae]=C(KQ(this.bE,this.bh,[0]));this.bh=BP(D(this.bh,1),4294967296);u=Dd(g);return AL(Kg(u,B(ae,A(u,-1)),"right"))}observe(h,v,o){let b,j,w;b=Fr(h,o,this.d);j=Aa(h);try{w=((j instanceof Bh)?j.D(v):BS(j,v))}catch(af){if(S(["InputError","ValueError"],AX(af))){throw M(("the move "+K(Y(v))+" is not among those valued: "+K(Y(j))))}else{throw af}}this.C.fX(b,this.C.ew(b),w);this.C.ex(b,w)}finish(x){let a,ag,ah;x=Ay(x,"the player's result",0,1);a=this.ey(0);ag=E(U(a,0),U(3,a));ah=(F(this.C.am)?KX:DN);this.n=FN(this.n,x,this.ae,ag,ah);this.U=0;this.C.fY()}ey(ao){let y,n,z,ai,aa;if(!F(this.ae))return 0;y=An(this.ae,0.99);n=this.C;z=((n.bN==null)?n.ez:n.bN);ai=E(D(Ah(G(y,E(1,y))),EB(this.n,DN)),ao);aa=D(0.03,B(0.75,z));return E(B(D(z,aa),Au(B(0.35,An(ai,30)))),aa)}fW(a){let aj,ak,c,f,ab;aj=U(this.n.aL,-3);c=U(this.ae,0.5);if(F(c)){f=this.C.am;ab=(F(f)?!F(aj):f)}else{ab=c}ak=ab;return(F(ak)?0:Aq(E(a,0.9),0))}state(){let al,am;al=Q(["player_wins",this.ae,"scale",this.d,"seed",this.bE]);am=Q(["record",this.C.state(),"decisions",this.bh,"ahead",this.U]);return FS.ct(Ad(Ad(al,am),FC(this.n)))}ay(d){FS.bK(d,"this state");BA(d,KY,"this handicap's state");ER(this,J(d,"player_wins"),J(d,"scale"),J(d,"seed"));this.bh=AU(J(d,"decisions"),"the state's decisions",0,4294967295);this.U=AU(J(d,"ahead"),"the state's ahead",0,1000);this.n=FM(d,DN);this.C.cp(J(d,"record"))}}
class EZ extends T{s(a){if(!F(this.q))return[A(this.ai,0).s(a,"the difficulty")];if(!Ao(a)||!Fs(a,this.q))throw M(("the difficulty is a dict of "+K(BB(", ",this.q))+", not "+K(Y(a))));return Af([this.q,this.ai]).map(([d,b])=>b.s(J(a,d),d))}G(i){let f;f=Af([this.ai,i]).map(([b,g])=>b.G(X(g)));return(F(this.q)?BE(Af([this.q,f])):A(f,0))}aY(c){let e;if(!F(this.q))throw M("a cause is one of a game's knobs, and this game has none");if(!Ak(c)||!S(this.q,c))throw Ch("knob as the cause,",c,this.q);e=this.q;return((e instanceof Bh)?e.D(c):BS(e,c))}aT(){let h;h=C(this.ai).map((b)=>b.aT());return(F(this.q)?Q(["knobs",Af([this.q,h]).map(([d,g])=>Ad(Q(["name",d]),g))]):A(h,0))}}
class Jx extends FP{get at_limit(){let c;c=this.ak.eq(this.aE);return(U(3,c.j.b)?CW(this.ak.m.t,c,this.B):null)}ask(j,a){j??=[];return this.ak.m.G(this.ak.ask(this.aE,this.B,j,a))}tell(k,g,l,a,m){let b,e,n;b=this.ak;e=P(this.ak.E,this.aE);a=(((a==null)&&(F(e)&&F(e.at)))?e.v:a);if((g==null)&&!F(e)){b.et(0,k,l,a,m);b.ask(this.aE,this.B,null,a)}n=((g==null)?J(b.E,this.aE).s:b.m.s(g));b.tell([this.aE],b.et(n,k,l,a,m))}estimate(){let d,c,o,f,p,h;d=this.ak.m;[c,o]=C(Dv(d.t,this.ak.eq(this.aE),this.B));f=d.t.ds(c,o,KZ);if(d instanceof BU)return Df(...C(Ai(f)));p=C(d.ai).map((i)=>{h=(i instanceof BY);return(F(h)?I(i.ab,i.P):h)});return Df(...C(C(Z(p,A(f,[0,2,1]),f)).map((q)=>d.G(q))))}state(){return Kb(this.ak,this.aE,this.B)}}
class Ki extends T{}
class Kr extends FQ{fD(){let j;if(this.cw==null)return C(FT).map((o)=>B(o,this.d.u));j=((this.d instanceof BY)?0:1);return C(FT).map((p)=>Aq(B(G(p,2),this.d.u),j))}dr(k,c){let d,f;d=this.fZ(c);if(O(d,0))return k;f=(I(0,d)?1:-1);this.bo=D(this.bo,O(this.cx,B(-1,f)));this.cx=f;this.aW=0;return D(k,G(B(d,A(this.dk,An(this.bo,E(L(this.dk),1)))),this.d.u))}fZ(c){let a,b,l,g,h,i;a=DJ(this.band.y,12);if(this.cw==null)return G(E(c,a),Aq(a,E(1,a)));b=(U(a,c)?1:-1);this.aW=(I(0,B(this.aW,b))?D(this.aW,b):b);g=S([this.ef,B(-1,this.cw)],this.aW);if(F(g)){i=g}else{h=this.eg;i=(F(h)?O(this.bo,0):h)}l=i;return B(b,l)}state(){let m,n;m=[Aa(this.dk),this.cw,this.ef,this.eg];n=Q(["reversals",this.bo,"direction",this.cx,"streak",this.aW]);return Ad(Ad(super.state(),Q(["settings",BE(Af([this.dy,m]))])),n)}ay(e){super.ay(e);this.bo=AU(J(e,"reversals"),"the state's reversals",0,9.223372036854776e+18);this.cx=AU(J(e,"direction"),"the state's direction",-1,1);this.aW=AU(J(e,"streak"),"the state's streak",-1000,1000)}}
class AG extends T{get K(){return Bk(this.data)}get dC(){return W(this.a)}get l(){return CX(this,CY(AJ(W(this.a))))}get dt(){let c;c=W(this.a);return CX(this,[...C(AJ(E(c,2))),E(c,1),E(c,2)])}__iter__(){let d;d=[];for(let e=0;e<R(this.a,0);e++)_(d,this.bV(e));return d}ed(){return Y(Ai(this))}bV(a){let b,f;if(AB(a)&&(W(this.a)==1))return De(this,((a<0)?(a+this.K):a));b=[];f=CP(this.data,DK(this,a,b));return Dy($(b,f,(Ak(a)?Cf(this.z):this.z)))}fC(a,h){let b,g;b=[];g=DK(this,a,b);Gd(this.data,g,Cl(AS(Ae(h),Cf(this.z)),b))}}
class BV extends T{get u(){return E(L(this.bl),1)}G(c){return A(this.bl,BX(D(B(c,this.u),0.5)))}s(a,d){let b;a=Bo(a);if(!(Bc(a)||Ak(a))||!S(this.bl,a))throw Ch(("level as "+K(d)+","),a,Ac(this.bl).map((e)=>Y(e)));b=this.bl;return G(((b instanceof Bh)?b.D(a):BS(b,a)),this.u)}aZ(c){return G(BX(D(B(c,this.u),0.5)),this.u)}aT(){return Q(["levels",Aa(this.bl)])}}
class BY extends T{get u(){return Ag(E(this.ba(this.ab),this.ba(this.P)))}ba(c){return(F(this.cv)?Dw(c):c)}o(g){let a;a=D(this.ba(this.P),B(g,E(this.ba(this.ab),this.ba(this.P))));return(F(this.cv)?Ab(10,a):a)}G(b){let d,e,a;if(S([0,1],b))return(F(b)?this.ab:this.P);[d,e]=C(Dp([this.P,this.ab]));a=this.o(b);return D(An(Aq(DJ(a,E(12,BX(Dw((F(this.cv)?a:this.u))))),d),e),0.0)}s(c,h){let f;f=Ay(c,h,...C(Dp([this.P,this.ab])));return G(Ag(E(this.ba(f),this.ba(this.P))),this.u)}aZ(b){return b}aT(){return Ad(Q(["scale",[this.P,this.ab]]),(F(this.cv)?Q(["log",true]):Q([])))}}
class Ek extends T{get y(){return G(D(this.h,this.i),2)}cF(){this.h=AT(this.h,"a band's low end");this.i=AT(this.i,"a band's high end");if(I(this.i,this.h))throw M(("the band "+K(this)+" is back to front: write the low end first"))}ea(a,b){if(I(this.h,a.h)||I(a.i,this.i))throw M(("the band "+K(this)+" must lie within "+K(a)+", "+K(b)));return this}dV(c){return O(Br(c,this.h,this.i),0)}__iter__(){return Ac([this.h,this.i])}ed(){return(""+Bl(this.h)+":"+Bl(this.i))}}
class Ho extends T{ct(h){return Ad(Q(["format",("evenmatch-"+K(this.bA)),"version",this.cL]),h)}bK(c,d){let a,b,f,g;if(!Ao(c)||!O(P(c,"format"),("evenmatch-"+K(this.bA))))throw this.ga(d);a=P(c,"version",0);if(AM(a)||(!Bc(a)||(!O(BP(a,1),0)||I(a,1))))throw M(("the "+K(this.bA)+" file "+K(d)+" is damaged: its version must be a whole number from 1"));if(I(this.cL,a))throw M((""+K(d)+" is a version "+Bl(a)+" "+K(this.bA)+" file, from a newer release; this one reads up to version "+K(this.cL)+": upgrade evenmatch"));b=AD();for(let e of Ac(((c instanceof Ba)?c.g():Bg(c)))){[f,g]=Az(e,2);if(!!S(["format","version"],f))continue;Ax(b,f,g)}return b}ga(d){let b,e;e=K(d);b=this.eY;return M((""+e+" "+K((F(b)?b:("is not an evenmatch "+K(this.bA)+" file")))))}}
class Hs extends Ar{__iter__(){return[this.ax,this.h,this.i]}}
class Jb extends T{get J(){return this.N.J}get band(){return Bq(...C(A(this.Q.cf,H(null,2))))}set band(r){this.Q.be(CZ(r),null);DC(this.N)}get player_wins(){return this.Q.player_wins}set player_wins(l){let m,n,b;if(l==null){b=this.A.bi;[m,n]=C((F(b)?b:this.band));this.Q.be(Ai(As([...C(this.band)],m,n)),null)}else{this.Q.be(null,l);DC(this.N)}}get strength(){return this.Q.cf.strength}get at_limit(){return this.Q.at_limit}reset(g,s){let d;if(F(s))throw M("write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 for a draw, where a handicap's finish takes the player's result");d=((g==null)?this.bL:AT(g,"the final lead"));if(F(this.A.by)&&((d!=null)&&((g==null)||O(d,0.5))))throw M("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss");if((g==null)&&((d!=null)&&(this.player_wins!=null)))throw M("with player_wins, give reset the opponent's final_lead, which says who won the round");if(d!=null)this.Q.tell(d);this.bL=null;this.bn=this.A.aw.da}act(e,c,a){let f;c=(((c==null)&&F(this.A.by))?0.0:AT(c,"the lead"));f=this.Q.act(this.eA(e,c,a),this.cZ.bR);this.bL=c;this.bn=f;return EM(J(this.A.bd,"action"),f)}observe(e,f,a){let h,i,k;if(!(F(this.A.by)&&F(J(this.A.bd,"any_side"))))throw M((""+K(this.J)+" cannot value the player's moves: that takes a turn-based game with no lead, whose sides have the same spaces"));h=this.eA(e,0.0,a);i=A(J(J(this.A.bd,"action"),"starts"),0);k=E(AU(f,"the player's action",i,E(D(i,L(this.A.aw.q)),1)),i);if((h.aD!=null)&&!F(J(h.aD,k)))throw M(("the mask forbids the action "+K(f)+": give the observation from before their move"));this.Q.eB(h,k)}eA(e,c,a){let j,o,p,b;j=this.A;o=A(Ha(j,[this.N.eC(e)]),0);b=(a==null);if(b){a=Hv(e,Q([]));b=((a==null)&&F(J(j.bd,"masked")))}if(b)throw IP();p=((a==null)?null:A(GZ(j,[a]),0));return FH(o,c,p,null,null,null,null,this.bn)}state(){let q;q=Q(["opponent",this.J,"policy",this.N.eD(),"dials",this.Q.state(),"last_lead",this.bL,"last_action",Ai(this.bn),"generator",HK(this.cZ)]);return Fm.ct(q)}}
class JE extends T{get ez(){return X(G(D(this.an,3e-13),D(A(this.X,5),1e-12)))}get skill(){let z,aa;[z,aa]=C(this.ao);return Aq(E(1,G(D(z,3e-13),D(aa,1e-12))),0)}get cB(){let j;j=Af([this.aH,this.aG]).map(([af,ag])=>G(af,D(ag,1)));return C(j).map((ab)=>B(ab,An(G(ab,0.35),1)))}ew(a){let u,e,b,c,j,ac;for(let n of[0,1]){u=An(A(a.bI,n),1e+18);if(I(A(this.O,n),B(u,0.999999999))){V(this.O,n,u);V(this.aG,n,0.0);V(this.aH,n,0.0)}}[e,b,c]=C(this.aF);this.aF=[e,Aq(e,b),c];j=this.cB;ac=(I(A(j,1),A(j,0))?1:0);return It(a,C(this.O).map((o)=>this.gb(a,o)),ac)}gb(a,o){let r,ah,b,c,d;if(F(a.cO))return B(0.999999999,An(o,2000000000.0));r=As(G(o,2),3.0,6.9);[ah,b,c]=C(this.aF);d=B(0.999999999,A(this.O,0));if(I(b,d)&&U(d,c))r=Aq(r,G(b,0.9999999980000001));return B(0.999999999,An(o,r))}fX(a,p,g){let f,k;for(let v of C(Bf(Ai(p))))if(!O(v,3))V(this.aG,v,D(A(this.aG,v),1));f=AL(A(p,g));if(!O(f,3)&&F(this.gc(a,f,g)))V(this.aH,f,D(A(this.aH,f),1));k=A(a.cm,0);this.X=D(this.X,Aj(Di(FF(a),p,this.cB),k));this.an=D(this.an,X(A(k,g)));V(this.ao,0,D(A(this.ao,0),X(A(k,g))));V(this.ao,1,D(A(this.ao,1),G(X(Aw(k)),L(k))));this.am=D(this.am,1)}gc(a,f,g){let d,h;if(O(f,0)){d=B(0.999999999,A(this.O,0));return F((I(A(a.aS,N([0,g])),d)&&U(d,A(a.bI,0))))}if(O(f,1)){h=B(0.999999999,A(this.O,1));return F((I(Ce(A(a.aS,1)),h)&&U(h,A(a.aS,N([1,g])))))}return true}fT(a,p,ai){let l;l=G(Aj(Di(ai,p,this.cB),A(a.cm,0)),D(1,this.am));this.X=D(this.X,l);this.an=D(this.an,B(0.3,X(A(l,5))))}ex(a,aj){let w;w=An(X(A(a.aS,N([0,aj]))),1e+18);V(this.aF,0,(U(3.0,w)?w:0.0))}fY(){let e,b,c,ad;[e,b,c]=C(this.aF);if(F(e))this.aF=[0.0,b,An((F(c)?c:e),e)];this.bN=(F(this.am)?this.ez:null);this.an=B(this.an,0.85);this.X=B(this.X,0.85);ad=[this.aG,this.aH,this.ao];[this.aG,this.aH,this.ao]=C(C(ad).map((i)=>C(i).map((x)=>B(0.85,x))))}eE(){let i;i=[this.O,this.aF,this.aG,this.aH,this.ao];return[this.am,this.bN,this.an,Ai(this.X),...C(C(i).map((x)=>Aa(x)))]}state(){return BE(Af([FU,this.eE()]))}cp(s){let y,q,ae,l,i,m,t,h;y=[];for(let d of Af([FU,this.eE()])){[m,t]=Az(d,2);q=Am(((P(s,m)==null)?0:J(s,m)),"float");h=O(q.a,Kj((F(t)?t:0)));ae=(F(h)?By(Av(U(0,q),U(q,2e+18))):h);if((P(s,m)!=null)&&!F(ae))throw M(("this handicap's state is damaged: its "+Y(m)+" is not as state() gave it"));_(y,((P(s,m)==null)?t:Ai(q)))}[this.am,this.bN,this.an,l,...i]=C(y);this.X=Am(l);[this.O,this.aF,this.aG,this.aH,this.ao]=Az(i,5);if(F(A(this.X,21)))throw M("this handicap's state is damaged: its 'expected' is not as state() gave it")}}
class Ej extends T{}
class Ea extends T{dx(b){let a,c;a=((this.aM==null)?0:Ft(this.aM,b));c=((this.ee==null)?b:Ft(this.ee,b));return[a,((c>a)?c:a)]}}
class KU extends Ar{__iter__(){return[this.ca,this.aL,this.dq,this.cA,this.av]}p(){return BQ(this.ca,this.aL,this.dq,this.cA,this.av)}}
class KV extends Ar{__iter__(){return[this.eo,this.ep,this.cK,this.bQ,this.aP]}}
class GB extends Ar{__iter__(){return[this.I,this.skill,this.bb,this.Y,this.w,this.ar,this.bZ,this.b,this.ad]}p(){return Cw(this.I,this.skill,this.bb,this.Y,this.w,this.ar,this.bZ,this.b,this.ad)}}
class GQ extends T{c(a){return Ky(a)}}
class GS extends T{c(a){return Jw(a)}}
class La extends T{get dp(){return false}act(b,c,d){}eC(a){return a}eD(){return null}}
class DF extends La{get dp(){let a;a=this.r.du;return(F(a)?a:!F(Dq(Bf(DO),this.r.ch)))}act(b,c,d){return JX(this.r.aw,this.H.c(b,c),b,d)}eD(){}}
class EA extends DF{get dp(){return true}act(a,f,g){let d;d=A(this.au.R(a.bm),N(["...",H(null,L(this.r.aw.q))]));return Bx(Dx(d,a.aD),-1,true)}o(a){let b,c;b=AC(this.au.R(a.bm),[2,-1]);c=((a.aD==null)?AF(A(b.a,1)):CT(a.aD));return C(Ai(A(b,N([H(),c])))).map((e)=>BE(Af([Ai(c),e])))}}
class HU extends T{of(a){a=BI(a,this.cg);this.cg=BG(this.cg,this.fb);return Co(BG(a,this.cg),16)}}
class IU extends Ar{get cO(){return I(1,L(this.bD))}__iter__(){return[this.bD,this.cm,this.aS,this.bI,this.bJ]}}
class Jl extends T{dT(l){let f,c,a,g,h,i,d,e,b,j,k;this.estimate=As(l,-6,6);f=D(this.bM,B(this.fo,D(this.estimate,this.fp)));c=AD();a=this.fn;for(let m of C(((a instanceof Ba)?a.g():Bg(a)))){d=C(m);g=R(d,0);[h,i]=C(R(d,1));Ax(c,g,i.c(A(f,N([H(),h]))))}this.eF=FK(c);e=AD();b=this.eF;for(let n of C(((b instanceof Ba)?b.g():Bg(b)))){[j,k]=C(n);Ax(e,j,A(k,H(null,1)))}this.o=FK(e)}}
class Ju extends T{R(a){return HA(this.fr,Kt(a,this.ft),null,this.r.dH)}}
class KG extends Ar{__iter__(){return[this.bm,this.aj,this.aD,this.ei,this.ej,this.ek,this.el,this.cl,this.af,this.co]}p(){return FH(this.bm,this.aj,this.aD,this.ei,this.ej,this.ek,this.el,this.cl,this.af,this.co)}}
class KH extends T{fL(){return(F(this.az)?Bj(this.az):this.k.ah())}aU(a){V(this.k.x,a,0);this.t.aU(a);_(this.az,a)}aV(h){h??=false;if(F(h)||I(0.01,this.bp.ec))return An(Aq(G(this.bp.eb,this.bp.di),0.01),0.99);return 1.0}er(e,a){let v,w;e=Ih(e,a.cs);v=G(0.6,Ab(D(1,G(this.b,40)),3));w=G(D(this.bp.bH,1.3),D(this.b,2));return D(e,B(v,E(w,e)))}bq(x,i,m,h){let f,a,d,b,p,q,r;h??=false;m??=false;f=(F(m)?this.cz.eF:this.cz.o);a=Jr(this.k.bu(x),this.t.e);i=AY(i);d=KF(a,i);Kz(a,d);b=Kp(this.gd(a,f));p=O(a.b,0);if(F(AI(p)))b=Je(f,b,p);q=Gm(a,d,O(i,i));if(F(AI(q)))b=Gn(f,b,q);r=KL(f,a.b,a.aa);b=Bb(D(b.ac,r),b.w);return FB(f,b,r,a,x,this.aV(h))}gd(a,f){return a.f}fK(c){return Am(this.ge(c,false).cM,null,1)}ge(c,m){let n,d,j,a,y,z,aa,s,t,e,ab,b,ac;n=AY(c.aX);d=this.bq(c.j,c.v,m,F(AI(BP(n,1))));j=this.t.bf(d,c);a=d.j;[y,z,aa]=C(A(j.cY,0));s=CB(y);t=a.cs;e=this.er(s,a);a.cs=this.dm.gf(t,O(a.b,0),n,s,d.aV);a.ad=Kx(a.ad,B(z,At(aa)));ab=Kn(d.o,j.f.w,a.b,a.ad);b=Bb(E(j.f.ac,d.dj),ab).dB();a.f=Aa(C(b).map((ah)=>CB(ah)));ac=D(a.aa,1);a.b=D(a.b,1);a.aa=ac;Gl(a,n);this.k.eG(c.j,a.cn());return EI(a,t,j,b,e)}fz(u){let ad;for(let ae of["","earlier_"])this.gg(A(A(u,(""+K(ae)+"belief")),I(0,A(A(u,(""+K(ae)+"counts")),N([H(),0])))));ad=["counts","earlier_counts","odds","slot"].map((ai)=>A(u,ai));BW("beliefs",[...C(ad)])}gg(aj){let o;o=this.t.e;BW("beliefs",[E(IC(AC(A(aj,N(["...",H(o)])),[-1,o,o])),1e-12)])}cy(g){let af,k,c,l,ag;af=AW(J(g,"estimate"),"float",L(this.cz.estimate),"parameters");k=FA(...C(Ai(AW(J(g,"noise"),"float",L(this.bp),"parameters"))));c=J(g,"trials");l=this.dm.k;if(S(g,"kinds"))l=Ai(AW(J(g,"kinds"),"float",L(l),"parameters"));ag=[c,E(10000000000000.0,c),E(k.di,1e-09),E(D(c,1),k.bH)];BW("parameters",[[...C(ag),...C(l),...C(k)]]);this.cz.dT(af);this.b=c;this.bp=k;this.dm.k=l;this.t.cy(g)}}
class KI extends DF{eC(a){let c,b;b=(Al(a)||(a instanceof AG));c=(F(b)?O(L(a),46):b);return(F(c)?A(a,H(null,L(this.r.aN))):a)}}
class KO extends Ar{__iter__(){return[this.j,this.ax,this.aX,this.dn,this.v,this.aY,this.I]}p(){return FI(this.j,this.ax,this.aX,this.dn,this.v,this.aY,this.I)}}
class KP extends Ar{__iter__(){return[this.dg,this.al,this.bw,this.cE,this.bS,this.cj,this.ck,this.cS,this.cJ,this.aq]}p(){return FJ(this.dg,this.al,this.bw,this.cE,this.bS,this.cj,this.ck,this.cS,this.cJ,this.aq)}}
class Gj extends T{get dY(){let a;a=L(this.Z);return(F(a)?a:B(2,L(this.h)))}get da(){if(this.eH==null)this.eH=this.gh();return this.eH}cF(){let g,a,d;a=Bm(this.Z);g=(F(a)?a:L(this.h));d=L(this.q);if(!(I(0,d)&&O(d,g))||!O(L(this.h),L(this.i)))throw M("the actions' names do not match their branches or bounds","ValueError")}gh(){return(F(this.Z)?Cc(L(this.Z),-1,"int"):AS(As(0,this.h,this.i),"f"))}fl(m){let h;h=AH(BH(this.Z).map(([b,e])=>E(A(m,N(["...",H(b,D(b,1))])),AF(e))),-1);return O(h,0)}dA(n){let i;i=EN(this.Z);return Af([this.Z,i]).map(([e,j])=>A(n,N(["...",H(E(j,e),j)])))}fu(c,k,o){c=Dx(c,o);if(O(L(this.Z),1))return Fp(c,k);return AH(BH(this.dA(c)).map(([b,p])=>Fp(p,A(k,N(["...",H(b,D(b,1))])))),-1)}fv(q){let f,l;f=Ae(this.h);l=Ae(this.i);return D(f,B(G(D(As(q,-1,1),1),2),E(l,f)))}}
class Gs extends T{c(b,c){let a;a=this.au.R(IW(this.au.r,b,c));return FG(a,Au(this.au.fs))}}
class Hi extends T{get cf(){let f,g;if(this.player_wins==null)return BD(...C(this.B));if(F(this.A.du))return HN(FE(this.n),JT(this.A));f=this.A.bF;g=this.eI(this.player_wins);return BD(B(f,E(g,0.5)),B(f,D(g,0.5)))}get at_limit(){return Ei(this.n)}be(a,b){let h,e,c,i;h=this.N.J;e=this.A;if((a!=null)&&(b!=null))throw M("give an opponent a band or a win rate for the player, not both");if(b!=null){if(!F(e.bi))throw M((""+K(h)+" holds only the band "+K(e.band)+", so it cannot aim at a win rate: train with no band"));b=Ay(b,"the player's win rate",0,1)}a=e.gi(h,a);if(!O([a,b],[this.B,this.player_wins])){c=DZ(this.n);i=c;this.B=a;this.player_wins=b;this.n=i}}eI(o){if(F(this.A.du))return X(E(B(2,FE(this.n)),1));return X(As(D(E(0.5,o),B(0.5,this.n.aL)),-1,1))}act(j,p){return this.N.act(j,this.cf,p)}eB(j,q){}tell(k){let l,m,n,c;if(this.player_wins==null){l=B(-1,Br(k,...C(this.B)));c=this.n.p();c.av=FD(this.n.av,l);this.n=c}else{m=Hn(this.eI(this.player_wins));n=X(Fq(k));this.n=FN(this.n,n,this.player_wins,m,CF)}}state(){let a;a=((this.player_wins==null)?[...C(this.B)]:null);return Ad(Q(["band",a,"player_wins",this.player_wins]),FC(this.n))}cp(d){this.be(J(d,"band"),J(d,"player_wins"));this.n=FM((S(d,"controller")?HE(d):d),CF)}}
class Hx extends Ar{__iter__(){return[this.j,this.dF,this.bf,this.f,this.cM]}p(){return EI(this.j,this.dF,this.bf,this.f,this.cM)}}
class HR extends ES{be(e,b){if(e!=null)throw M((""+K(this.N.J)+" is for a game with no lead, so it takes no band: give it player_wins"));if(b!=null)this.player_wins=b}act(a,i){return Am([this.choose(...C(this.N.o(a)))])}eB(a,f){let c,d;[c,d]=C(this.N.o(a));this.observe(c,f,d)}tell(g){this.finish(Fq(g))}cp(h){this.ay(h)}}
class HX extends T{get du(){let b;b=(this.ag!=null);return(F(b)?(this.bi!=null):b)}get cn(){if(this.eJ==null)this.eJ=this.gj();return this.eJ}gj(){let f,d,g,b,h,i;f=Bf(D(this.aN,DO));d=Aa(C(this.ch).filter((a)=>!S(f,a)).map((a)=>a));b=AD();for(let k of BH(D(D(this.aN,DO),d))){[h,i]=C(k);Ax(b,i,h)}g=b;return[Am(C(this.ch).map((l)=>A(g,l))),L(d)]}gi(a,c){c=((c==null)?this.band:CZ(c));if(F(this.bi))return c.ea(this.bi,("which is what "+K(a)+" was made for"));if(!O(c,this.band))throw M((""+K(a)+" was trained for the band "+K(this.band)+" alone, not for "+K(c)));return c}df(a,j){if(!O(this.dG,j))throw M((""+K(a)+" is the "+K(this.bz)+" game's "+K(this.dG)+", so it cannot be used as "+K(j)))}fG(a,e,m){if(!O(this.bz,e))throw M((""+K(a)+" was trained on the game "+K(this.bz)+", not on "+K(e)));if(I(m,this.fc))throw M((""+K(a)+" was trained on a newer version of the "+K(e)+" game: upgrade evenmatch"))}}
class If extends T{c(d,e){let b,a,f,c;b=this.V.c(d,e);a=I(e.i,d.aj);f=Av((AM(a)?a:A(a,N(["...",null]))),this.fd);c=b.p();c.R=Z(f,-10000.0,b.R);return c}}
class Iz extends T{c(e,a){let b,c,d;b=this.V.c(e,a);if(a.strength==null)return b;c=B(this.ag,Ab(FL(a),2));d=b.p();d.bO=G(c,D(1,c));return d}}
class IG extends T{c(c,a){let j,b,f,g,k,d,h,l,m,e,i;j=Av(Av(I(-5,a.h),I(a.h,1)),I(1,a.i));b=Z(j,1,a.h);if(a.strength==null)return this.V.c(c,BD(b,a.i));f=Br(c.aj,b,a.i);g=Av(Dj(a),O(f,0));k=Av(Dj(a),I(f,0));d=this.r.aN;e=this.fk;h=B(0.6180339887498949,Bm(C(((e instanceof Ba)?e.g():Bg(e))).map(([n,o])=>B(o,A(c.bm,N(["...",((d instanceof Bh)?d.D(n):BS(d,n))]))))));l=I(HP(AE(a.strength,0)),E(h,BN(h)));[b,m]=C([b,a.i].map((p)=>Z(k,CL(this.r),p)));i=c.p();i.co=ID(g,Av(g,l));return this.V.c(i,BD(b,m,a.strength))}}
class Jh extends T{gf(l,e,f,m,c){let d,g,h,i,o,j,a,b,k;d=[];g=AI(e);h=Fc(f,As(m,0.005,0.995),c);for(let n of Af([EX,l,A(this.k,H(1))])){[a,b,k]=C(n);if(F(g)){i=G(D(a.dP,k),D(20.0,A(this.k,0)));b=Z(e,An(i,a.dQ),b)}j=(F(a.cQ)?Aq(c,0.3333333333333333):c);_(d,AP(G(B(b,Fc(f,a.cR,j)),h),1000000000.0))}return d}}
class JF extends T{}
class JG extends T{get eK(){return A(this.x,H(null,this.aI))}dX(b){let e;e=AC(Fo(b,Cf(b.z)),[L(b),-1]);this.x=b;this.cC=e}ah(f){let c,d;f??=1;c=this.aI;this.aI=D(this.aI,f);if(I(L(this.x),this.aI)){d=this.x;this.dX(AK(D(this.aI,Bd(this.aI,2)),d.z));V(this.x,H(null,c),A(d,H(null,c)))}return c}bu(a){if(O(L(a),1))return Ai(A(this.cC,A(a,0)));return Aa(AS(CG(this.cC,a,0).l,"float"))}eG(a,g){if(O(L(a),1)){V(this.cC,A(a,0),g)}else{V(this.cC,a,JU(g))}}}
class Ka extends T{}
class Kf extends Ar{__iter__(){return[this.eb,this.di,this.ec,this.bH]}}
class Kl extends Ar{__iter__(){return[this.o,this.f,this.dj,this.j,this.D,this.aV]}p(){return FB(this.o,this.f,this.dj,this.j,this.D,this.aV)}}
class Ko extends Ar{dB(){let a;a=this.ac;if(I(((a instanceof AG)?a.dC:0),3))return[this.ac,this.w];return[...C(this.ac),...C(AC(this.w,[-1,...C(A(this.w.a,H(2)))]))]}bc(){return[Am(this.ac,null,3).l,Am(this.w,null,4).l]}__iter__(){return[this.ac,this.w]}p(){return Bb(this.ac,this.w)}}
class Kv extends T{c(b,a){let c,d,e;if(a.strength==null)return this.V.c(b,a);c=Av(Dj(a),O(Br(b.aj,a.h,a.i),0));[d,e]=C([a.h,a.i].map((f)=>Z(c,this.fE,f)));return this.V.c(b,BD(d,e,Z(c,a.strength,1)))}}
class KR extends T{c(e,d){let b,a,c;b=this.V.c(e,d);if(d.strength==null)return b;a=Ab(E(1,FL(d)),2);a=D(a,B(this.bG,E(1,a)));c=b.p();c.R=B(b.R,a);c.al=D(b.al,G(E(1,a),2));return c}}
class Ba extends T{bV(b){return A(this.en,b)}g(){let a;a=this.en;return((a instanceof Ba)?a.g():Bg(a))}em(b,c){return Bm(Af([A(this.T,b),c]).map(([d,e])=>B(d,e)))}}
class GI extends T{c(a,b){return Aj(a,b)}}
class HM extends Ar{__iter__(){return[this.h,this.i,this.strength]}}
class FV extends T{br(a,e){}bf(a,f){}choose(a,b,g,h){}eh(i){return 1.0}O(a){}ds(a,b,j){}aU(c){return null}cy(d){return null}dl(d){return null}dZ(c,k){return null}}
class In extends FV{eu(e,aO){let an;an=A(this.g.x,e);V(an,"retired",aO);V(this.g.x,e,an);this.aB=CT(O(A(this.g.eK,"retired"),0))}cD(a,b,h){let f,q,r,i,l,ao,aF,t,af,j,p,ag,aG,aH,u,d,aI,v;f=a.o;[q,r]=C(a.f);[i,l]=C(b.dv(0,f));[ao,aF]=C(b.dv(1,f));t=E(q,A(A(f.T,"start"),0));af=D(1,ao);j=D(E(q,i),B(t,ao));p=D(D(B(B(af,af),r),l),B(B(t,t),aF));ag=I(0,h.b);if(F(AI(ag))){[aG,aH]=C(b.dv(2,f));j=D(j,B(ag,E(f.em("history",h.gk(a.j.S)),aG)));p=D(p,B(ag,aH))}[u,d]=C(this.ci);if(F(d)){[aI,v]=C(A(f.T,"length"));j=D(j,B(b.eL(G(u,d)),D(B(aI,l),v)))}return Ht(j,p,af,t,l)}br(a,i){let h;h=this.aA.of(Ai(a.D),Ai(i));return AZ(A(Fi(a.o,this.cD(a,CJ(this.g.bu(i)),h)),0))}O(a){let e,i,ap;if(!F(L(this.aB)))return[0.0,1.0];e=this.g.eK;i=A(G(A(A(e,"pull"),N([H(),0])),D(A(A(e,"precision"),N([H(),0])),1)),this.aB);ap=this.br(a,A(this.aB,[BJ(i),Bx(i)]));return[X(Cd(ap)),X(Ce(ap))]}bf(a,aq){let f,w,c,x,b,h,g,k,ah,ai,ar,at,aJ,au,d,av,y,aw,ax,v,aK,aP,q,r,aj,aL;f=a.o;w=a.aV;c=aq.ax;x=AY(aq.aX);b=CJ(this.g.bu(c));h=this.aA.of(Ai(a.D),Ai(c));g=this.cD(a,b,h);[k,ah]=C(Fi(f,g));ai=B(k,E(1,k));if(I(w,1))ai=D(B(w,ai),B(B(E(1,w),Ab(ah,2)),g.cb));ar=G(ah,ai);at=B(ar,E(x,k));aJ=B(ar,ah);au=AY(aq.dn);d=U(0,au);av=B(d,Ah(D(0.1,Z(d,au,0.0))));y=0.0;aw=at;if(F(AI(d))){ax=G(D(A(this.ci,0),Aw(av)),D(A(this.ci,1),Aw(d)));y=B(B(2,AV(G(E(E(av,ax),b.eL(ax)),2))),d);[v,aK]=C(A(f.T,"slowness"));aw=D(D(at,B(y,v)),B(B(y,x),aK))}this.aA.dh(a.D,c,h.gl(x,CB(k),y,a.j.S));[q,r]=C(a.f);aj=B(g.dD,r);aL=Bb(D(q,B(aj,aw)),E(r,B(B(aJ,aj),aj)));return DA(aL,[Fz(k,x,w)],aP)}choose(a,z,m,aa){let ay,c,b,g,p,aM,n,s,ak,al,ab,l,am;ay=this.aA.gm(BK(a.D),An(Bd(L(this.aB),2),50));c=this.gn(ay,m,aa);b=CJ(this.g.bu(c));g=this.cD(a,b,this.aA.of(Ai(a.D),Ai(c)));p=D(B(0.15,g.cb),B(0.85,a.f.w));aM=Ib(D(g.bB,B(At(p),Lb)));[n,s]=C(CU(a.o));ak=B(E(s,n),Aj(Lc,Ag(E(aM,G(E(z,n),E(s,n))))));al=E(D(ak,B(0.008,Bt(b.b))),aa.fP(0,0.004,L(c)));ab=Ah(G(D(z,0.01),E(1.01,z)));if(I(aa.bR.c(),0.05)){l=At(g.dE);al=E(al,B(B(0.35,l),I(Ag(E(AZ(g.bB),ab)),B(2.0,l))))}am=BJ(al);if(I(0.45,A(ak,am))&&I(0.45,Ce(ak)))return this.go(a,ab,[...C(this.eM(ay,m)),A(c,am)]);return A(c,am)}gn(az,m,aa){let o,ac,aA,aB,ad,aC;o=(F(L(m))?A(this.aB,AR(EY(this.aB,m),true)):this.aB);if(!F(L(o)))throw M("no item is left to ask for: all are retired or excluded");ad=L(o);ac=D(180,L(az));if(I(ac,ad))o=A(o,AS(B(D(AF(ac),aa.bR.c(ac,"float32")),G(L(o),ac)),"int"));aA=Bf(az);aB=Ai(o);if(F(Dq(aA,aB)))return o;aC=C(aB).filter((b)=>!S(aA,b)).map((b)=>b);return Am((F(aC)?aC:A(this.eM(az,m),H(-1))))}eM(e,m){return C(e).filter((b)=>(!S(m,b)&&!F(A(A(this.g.x,"retired"),b)))).map((b)=>b)}go(a,ab,c){let j;j=this.cD(a,CJ(this.g.bu(c)),FW).bB;return A(c,BJ(D(Ag(E(j,ab)),Cn(0.5,0,L(c)))))}ds(a,z,aQ){let k,aN,n,s,aD,ad;ad=CU(a.o);[k,aN]=C(a.f);[n,s]=C(ad);aD=As(G(E(z,n),E(s,n)),0.02,0.98);return AZ(D(E(k,Ah(G(aD,E(1,aD)))),B(aQ,At(aN))))}aU(ae){this.aA.aU(ae)}cy(aE){let u,d;[u,d]=Az(Ai(AW(J(aE,"log_seconds"),"float",2,"items")),2);BW("items",[d]);this.ci=[u,d]}dZ(ae,aR){this.aA.ah(Ew(Ey(aR,Dn)),ae)}fy(ae){return this.aA.gp([ae])}dl(aE){let e;e=AW(J(aE,"traits"),Fa,this.g.aI,"items");BW("items",[...C(["precision","trials","timed"].map((aS)=>J(e,aS)))]);V(this.g.x,H(null,L(e)),e);this.eu([],true)}}
class Iv extends FV{dN(n){let ad,o;ad=(O(this.e,1)?Au(G(B(-1,Ab(A(n,N([H(),0])),2)),2)):Bs(L(n)));o=G(ad,Aw(ad));this.dw=n;this.bv=o;this.gq=AC(B(A(n,N([H(),H(),null])),A(n,N([H(),null]))),[L(n),-1])}dl(aP){this.dN(AC(AW(J(aP,"nodes"),"float",this.dw.K,"nodes"),[-1,this.e]))}eN(a,h){let ar;ar=E(As(E(A(h,N([H(),this.bk])),this.dL),0,this.cW),As(E(0.5,this.dL),0,this.cW));return D(A(h,N([H(),null])),Aj(B(A(ar,N([H(),null])),Aj(A(a,"spacing"),this.fg)),this.cX))}eO(a){let i;i=A(a,"skew");return[A(a,"slope"),i,B(-1,Ah(EE(G(G(0.2876820724517809,this.e),i))))]}eP(a,c,l,h){let p,i,t,at;[p,i,t]=C(this.eO(a));at=D(B(p,E(c,this.eN(a,h))),t);return EV(D(A(at,N(["...",null,H()])),Aj(this.dw,B(A(p,N(["...",null])),l).dt)),A(i,N(["...",null])))}eQ(a,h){return A(Au(Aj(I(Ag(E(A(h,N([H(),this.fh])),this.dM)),1e-09),A(a,"quirks").l)),N(["...",null]))}bM(a,j,ae){let af,au,av,aw,e;ae??=1.0;af=A(a,"guessing");au=A(a,"slip");av=A(a,"lapse");aw=Au(Aj(B(-1,j),Bs(this.e)));e=IO(aw,af,E(1,B(E(1,af),au)));e=G(B(e,ae),D(1,B(e,E(ae,1))));return[e,FO(e,0.02,av)]}eR(b,h){let c,f,j;[c,f]=C(b.f.bc());j=this.eP(b.o,c,Da(f),h);return A(A(this.bM(b.o,j,this.eQ(b.o,h)),1),N([H(),0]))}br(b,aQ){return Aj(this.eR(b,aQ),this.bv)}eh(a){return AY(A(A(a,"slope").l,N(["...",null])))}O(b){let ax,ay;[ax,ay]=C(Ai(this.br(b,CM([0.0,1.0],Bs(this.e)))));return[ax,ay]}bf(b,q){let a,v,c,f,l,j,e,w,k,u,d,az,r,ag,ah,aA,x,y,aB,z,aC;a=b.o;v=b.aV;[c,f]=C(b.f.bc());l=Da(f);j=this.eP(a,c,l,q.ax);[e,w]=C(this.bM(a,j,this.eQ(a,q.ax)));k=A(q.aX,N([H(),null,null]));u=[Fz(Aj(w,this.bv).l,AY(q.aX),v)];if(O(v,1)){d=B(B(Ab(w,k),Ab(E(1,w),E(1,k))),this.bv)}else{[d,az]=C(this.gr(a,G(v,A(a,"sharpness")),e,k));u=D(u,az)}r=U(0,q.aY);if(F(AI(r))){ag=G(D(j,0.001),Aw(D(j,0.001),-1,true));ah=A(BR(this.e),q.aY);d=G(d,Aw(d,-1,true));aA=A(Aj(A(d,N([H(),H(),null])),ag),N([H(),H(),0]));for(let o of Af([aA.l,ah.l])){[z,aC]=C(o);_(u,CD(z,E(aC,A(z,0)),G(r,D(A(z,0),0.01))))}d=B(d,Z(A(r,N([H(),null,null])),D(A(Aj(ag,A(ah,N([H(),null,H(),null]))),N(["...",0])),0.01),1))}d=G(d,Aw(d,-1,true));x=A(Aj(d,this.dw),N(["...",null]));y=E(AC(Aj(d,this.gq),[...C(A(d.a,H(null,2))),this.e,this.e]),B(x,x.dt));y=D(B(0.995,y),B(0.005,BR(this.e)));aB=DY(As(D(c,A(Aj(l,x),N(["...",0]))),-2,3),Aj(Aj(l,y),l.dt));return DA(aB,u)}gr(a,ai,e,k){let aj,aD,d,ak,c,aa,aE,aF,aG,al,aH;[aj,aD]=C([e,0.02].map((aR)=>Au(G(B(-1,IL(k,aR)),A(ai,0)))));d=B(D(FO(aj,aD,A(a,"lapse")),0.001),this.bv);ak=Aw(d,-1);c=A(e,N([H(),0]));aa=Bs(L(k));aE=G(B(B(E(1,A(A(a,"lapse"),0)),A(aj,N([H(),0]))),this.bv),A(ak,N([H(),H(null,1)])));[aF,aG]=C([B(c,E(1,c)),Ab(E(A(k,N([H(),0])),c),2)].map((aS)=>Aw(B(aE,aS),-1)));al=B(A(aF,N([H(),null])),ai.l);aH=CD(al.l,E(aG,A(al,N([H(),0]))),G(aa,B(3,Ab(B(0.16,A(ai,0)),2))));return[d,[CD(Ah(ak).l,aa,B(0.5,aa)),aH]]}eS(a,aT){let am,aI;am=Cn(0,1,61);aI=JW(A(this.eN(a,CM(am,Bs(this.e))),N([H(),0])));return Db(Af([aT.l,aI.l]).map(([aU,r])=>Ii(aU,r,am)))}eT(a,s,ab){let aJ,an,p,i,t,aK;[aJ,an]=C(AZ(A(this.bM(a,CM([0.0,50.0],Bs(this.e))),1)));[p,i,t]=C(this.eO(a));aK=B(B(-1,Ah(As(G(E(s,an),E(aJ,an)),0.02,0.97))),ab);return A(G(E(B(-1,Ah(EE(G(aK,i)))),t),p),0)}choose(b,s,ao,aL){let a,c,f,ab,aM,aN,g,ap,m,ac;a=b.o;[c,f]=C(C(b.f.bc()).map((aq)=>A(aq,N([0,0]))));ab=(I(1,this.e)?aL.fS(B([12],this.e)):Bs(1));aM=D(At(Ez(f)),G(I(1,this.e),A(A(a,"slope"),0)));aN=G(A(Fu(Cn(-2.4,2.4,33)),N([H(),null])),2);g=this.eS(a,D(E(c,this.eT(a,s,ab)),B(aN,aM)));for(let o of BH(this.ai)){[ap,m]=C(o);if(m instanceof BV){V(g,N([H(),ap]),G(BN(D(B(A(g,N([H(),ap])),m.u),aL.bR.c())),m.u));if(O(this.e,1)&&(F(L(ao))||I(m.u,L(g))))g=G(A(AF(D(m.u,1)),N([H(),null])),m.u)}}ac=F(L(ao));if(ac){g=A(g,AR(AI(By(Ij(A(g,N([H(),null])),ao),2),1),true));ac=!F(L(g))}if(ac)throw M("every difficulty that could be asked for is excluded");return A(g,BJ(Aj(Ag(E(this.eR(b,g),s)),this.bv)))}ds(b,s,aV){let c,f,aO;[c,f]=C(C(b.f.bc()).map((aq)=>A(aq,N([0,0]))));aO=this.eT(b.o,s,Cc(this.e,G(1,this.e)));return this.eS(b.o,D(E(c,aO),CM(aV,At(Ez(f)))))}}
class IE extends Ar{__iter__(){return[this.fi,this.fj]}}
class Jf extends Ar{__iter__(){return[this.cR,this.cQ,this.dP,this.dQ]}}
class Jq extends T{get bU(){return[...C(this.f),this.b,this.aa,this.S,this.v]}set bU(c){let a;a=C(c);this.f=A(a,H(0,-4));this.b=A(a,-4);this.aa=A(a,-3);this.S=A(a,-2);this.v=A(a,-1)}get fF(){return A(this.bx,L(this.f))}cn(){let b;b=[this.b,this.aa,this.ad,this.S,this.v,this.at,this.fq];return[...C(this.f),...C(b),...C(this.cs),...C(this.bx),this.bT,this.aK,this.cG,this.cH]}}
class KD extends Ar{__iter__(){return[this.R,this.al,this.bO]}p(){return FG(this.R,this.al,this.bO)}}
class GK extends T{c(a){return JA(a)}}
class Hy extends Ar{__iter__(){return[this.bg,this.bC,this.fa]}}
class Id extends T{of(b,c){let a,h,j,e;if(I(1,L(b))){a=Af([b,c]).map(([d,g])=>P(P(this.bj,d,Q([])),g,0))}else{h=P(this.bj,A(b,0),Q([]));if(F(Dq(DQ(h),c))){return FW}else{a=C(c).map((l)=>P(h,l,0))}}[j,j,...e]=C(this.aQ.bu(a));return DD(...C([...C(A(e,H(null,-4))),Aa(A(e,H(-4)))]))}gm(d,m){return Aa(EF(CY(P(this.bj,d,Q([]))),m))}dh(b,c,k){let a;a=this.eU(Ai(b),Ai(c));this.aQ.eG(a,[AY(b),AY(c),...C(A(k,H(null,-1))),...C(k.de)])}eU(b,c){let a,e,d,g,i;a=[];for(let n of Af([b,c])){[d,g]=C(n);e=Kh(this.bj,d,Q([]));i=Bj(e,g,0);V(e,g,(F(i)?i:(F(this.az)?Bj(this.az):this.aQ.ah())));_(a,A(e,g))}return a}aU(d){let a;a=Aa(Bn(Bj(this.bj,d,Q([]))));V(this.aQ.x,a,0);this.az=D(this.az,a)}gp(b){let a,f;a=C(b).map((d)=>Bn(P(this.bj,d,Q([]))));f=CG(this.aQ.x,Am(GW(a),"int"));V(f,"player",Ds(AF(L(a)),Aa(C(a).map((o)=>L(o)))));return f}ah(f,p){let b,c,a;b=Ai(D(AS(A(f,"player"),"int"),p));c=Ai(AS(A(f,"item"),"int"));a=this.eU(b,c);Jz(this.aQ.x,a,f)}}
class IR extends Ar{__iter__(){return[this.f,this.cY,this.dO]}p(){return DA(this.f,this.cY,this.dO)}}
class Jj extends Ar{eV(a){let b;b=Ag(E(a,this.S));return Af([this.de,Ld]).map(([d,k])=>B(d,Au(G(B(-1,b),k))))}gk(a){let b,e,f,h,i,j;b=Ag(E(a,this.S));e=G(1,At(D(1,G(b,10))));f=Bt(G(b,600));h=[I(0,this.b),Bt(this.dc),Bt(this.b)];i=[this.cq,this.cr,G(this.bC,D(1,this.dd)),B(this.db,this.cq),this.db];j=[e,B(e,this.cq),f,B(f,this.cr)];return[...C(h),...C(i),...C(j),...C(C(this.eV(a)).map((l)=>Bt(l)))]}gl(c,g,m,a){return DD(a,D(this.b,1),c,m,D(this.dc,c),D(B(0.7,this.cr),E(c,0.5)),D(B(0.9,this.bC),E(c,g)),D(B(0.9,this.dd),B(g,E(1,g))),Aa(C(this.eV(a)).map((d)=>D(d,1))))}__iter__(){return[this.S,this.b,this.cq,this.db,this.dc,this.cr,this.bC,this.dd,this.de]}}
class Jo extends Ar{__iter__(){return[this.bg,this.dS,this.dR]}}
class GE extends T{c(a){return Ae(a)}}
class GG extends T{c(a){return Au(a)}}
class GO extends T{c(a){return Dl(a)}}
class GU extends T{c(a){return KC(a)}}
class Hu extends Ar{__iter__(){return[this.bB,this.cb,this.dD,this.eZ,this.dE]}}
class Ir extends Ar{cn(){return[...C(this.cT),...C(this.cU),...C(A(this,H(2,-1))),...C(this.dK)]}dv(a,c){let b;b=G(1,D(A(this.cT,a),A(A(c.T,"item_precision"),a)));return[B(A(this.cU,a),b),b]}eL(d){return G(E(this.dJ,B(d,this.cV)),D(this.cV,1))}__iter__(){return[this.cT,this.cU,this.b,this.bH,this.cV,this.dJ,this.ff,this.dK]}}
const Eu=["auto","bayes","bayes-1","staircase"];
const Dc=["steps","up","down","initial_rule"];
const JM=GL();
const IX=Ck("kit",1,"is not what `evenmatch export --format kit` writes");
const IY=[["an object",null,Q(["name",[["text"]],"policy?",[["an object",null,Q(["header",[["an object",null]],"weights",[["a list",[["text"]]]],"biases",[["a list",[["text"]]]],"log_std",[["text"]],"moments",[["text"],["null"]]]),false]],"population?",[["an object",null,Q(["units",[["an object",null,Q(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"items?",[["a list",[["text"],["a whole number"]]]],"knobs?",[["a list",[["an object",null,Q(["scale?",[["a list",[["a finite number"]]]],"levels?",[["a list",[["text"],["a finite number"]]]],"log?",[["true or false"]],"name",[["text"]]]),false]]]]]),false]],"chance",[["a finite number"],["null"]],"seed",[["a whole number"]],"trials",[["a finite number"]],"estimate",[["text"]],"noise",[["text"]],"kinds",[["text"]],"log_seconds?",[["text"]],"traits?",[["text"]],"nodes?",[["text"]]]),false]]]),false]];
const Ke=Bq(0.7,0.9);
const FR=["weight","skill","drift","skill_variance","covariance","drift_variance","lapses","trials","surprise"];
const KW=$([8,8],AA([63045,40908,57188,17285,23972,8134,60677,9056,0,63045,40908,57188,17285,23972,8134,60677,0,0,63045,40908,57188,17285,23972,8134,0,0,0,63045,40908,57188,17285,23972,0,0,0,0,63045,40908,57188,17285,0,0,0,0,0,63045,40908,57188,0,0,0,0,0,0,63045,40908,0,0,0,0,0,0,0,63045]),"float");
const KX=DM(0.8417159763313609,0.5,0.7,3,1000000000.0);
const DN=DM(0.3611111111111111,0.5,0.7,3,1000000000.0);
const FS=Ck("handicap",1,"");
const FT=[0.24,0.2,0.16,0.13,0.11,0.09,0.08,0.07,0.06,0.05,0.045,0.04];
const Ca=[];
const Bz=FJ(0.48,0.21,0.0037,0.035,0.0085,0.024,5.9,0.22,0.096,1.0);
const CE=$([25],AA([4.4611342772649e-05,0.00016009476589198,0.00051410760582197,0.0014773247784004,0.0037987699403055,0.0087408780476913,0.017997500190861,0.033159988420867,0.054671578245654,0.080659199898787,0.10648569402724,0.12579798346031,0.13298453855078,0.12579798346031,0.10648569402724,0.080659199898787,0.054671578245654,0.033159988420867,0.017997500190861,0.0087408780476913,0.0037987699403055,0.0014773247784004,0.00051410760582197,0.00016009476589198,4.4611342772649e-05]),"float");
const HO=$([4,4],AA([1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]),"float");
const BZ=$([30],AA([0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2,0.04,0.04,0.09,0.09,0.2,0.2]),"float");
const EK=Q(["tanh",GR(),"swish",GP()]);
const DX=$([30],AA([0.01859,0.01001,0.06721,0.03619,0.0572,0.0308,0.00676,0.00364,0.02444,0.01316,0.0208,0.0112,0.021125,0.011375,0.076375,0.041125,0.065,0.035,0.02366,0.01274,0.08554,0.04606,0.0728,0.0392,0.014365,0.007735,0.051935,0.027965,0.0442,0.0238]),"float");
const JD=Bq(0.2,0.85);
const Fv=Bq(0.1,0.9);
const Fw=Ck("controller",2,"is not a controller's state");
const Fy=Ck("player",1,"is not the save of a population's player");
const KA=$([21,1],AA([-8,-4,-2,-1,-0.5,0,0.5,0.75,1.125,1.6875,2.53125,3.796875,5.6953125,8.54296875,12.814453125,19.2216796875,28.83251953125,43.248779296875,64.873168945312,97.309753417969,145.96463012695]),"float");
const KB=$([2,21,1],AA([1,1,1,1,1,1,0.11111111111111,0.15789473684211,0.21951219512195,0.2967032967033,0.38755980861244,0.48697394789579,0.58742949234488,0.68109623170352,0.76210942037403,0.82774717187434,0.87816956916167,0.91534172819858,0.94192223094633,0.9605171282621,0.97332704387285,0,0,0,0,0,0,0.88888888888889,0.84210526315789,0.78048780487805,0.7032967032967,0.61244019138756,0.51302605210421,0.41257050765512,0.31890376829648,0.23789057962597,0.17225282812566,0.12183043083833,0.084658271801417,0.058077769053666,0.039482871737901,0.026672956127147]),"float");
const Dz=$([25],AA([-4,-3.6666666666667,-3.3333333333333,-3,-2.6666666666667,-2.3333333333333,-2,-1.6666666666667,-1.3333333333333,-1,-0.66666666666667,-0.33333333333333,0,0.33333333333333,0.66666666666667,1,1.3333333333333,1.6666666666667,2,2.3333333333333,2.6666666666667,3,3.3333333333333,3.6666666666667,4]),"float");
const BF=$([30],AA([1,1,1,1,1,1,3,3,3,3,3,3,6,6,6,6,6,6,12,12,12,12,12,12,24,24,24,24,24,24]),"float");
const Fm=Ck("opponent",2,"");
const FU=["observed","settled","lost","expected","extremes","wins","occasions","blunders","rated"];
const Hw=$([30],AA([0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35,0.01,0.35]),"float");
const Ia=[["an object",null,Q(["role",[["text"]],"game",[["text"]],"game_version",[["a whole number"]],"observations",[["a list",[["text"]]]],"inputs",[["a list",[["text"]]]],"actions",[["an object",null,Q(["names",[["a list",[["text"]]]],"branches?",[["a list",[["a whole number"]]]],"low?",[["a list",[["a finite number"]]]],"high?",[["a list",[["a finite number"]]]]]),true]],"band",[["an object",null,Q(["low",[["a finite number"]],"high",[["a finite number"]]]),true]],"band_limits?",[["an object",null,Q(["low",[["a finite number"]],"high",[["a finite number"]]]),true],["null"]],"lead_scale?",[["a finite number"]],"spaces?",[["an object",null]],"decision_seconds?",[["a finite number"],["null"]],"seed?",[["a whole number"]],"training?",[["an object",null]],"lateness?",[["a finite number"],["null"]],"least_sureness?",[["a finite number"]],"activation?",[["text"]],"values_moves?",[["true or false"]],"notes?",[["an object",null]]]),true]];
const Fk=["value","shallow value"];
const Kd=[["an object",null,Q(["player",[["text"]],"band",[["a list",[["a finite number"]]]],"record",[["text"]],"units?",[["an object",null],["null"]],"asked?",[["an object",null,Q(["aim",[["a finite number"]],"at",[["a finite number"]],"difficulty",null,"dated?",[["true or false"]]]),false],["null"]],"first?",[["an object",null],["null"]],"items?",[["a list",[["text"],["a whole number"]]]],"histories?",[["text"]]]),true]];
const Dn=DE(Q(["player",[],"item",[],"clock",[],"trials",[],"last",[],"slowness",[],"sums",[4],"traces",[4]]),"<f4");
const Ku=["offset","surplus","reversals","last_error","stuck"];
const KJ=[["an object",null,Q(["held_back?",[["a list",[["text"]]]],"exchanges?",[["an object",[["a finite number"]]]]]),false]];
const KK=["idle","forward","backward","duck","punch","kick"];
const KT=$([2,1],AA([1,-1]),"float");
const KY=[["an object",null,Q(["format",[["text"]],"version",[["a whole number"]],"player_wins",[["a finite number"]],"scale",[["a finite number"],["null"]],"seed",[["a whole number"]],"decisions",[["a whole number"]],"ahead",[["a whole number"]],"offset",[["a finite number"]],"surplus",[["a finite number"]],"reversals",[["a whole number"]],"last_error",[["a finite number"]],"stuck",[["a whole number"]],"record",[["an object",null,Q(["observed",[["a finite number"]],"settled",[["a finite number"],["null"]],"lost",[["a finite number"]],"expected",[["a list",[["a finite number"]]]],"extremes",[["a list",[["a finite number"]]]],"wins?",[["a list",[["a finite number"]]]],"occasions",[["a list",[["a finite number"]]]],"blunders",[["a list",[["a finite number"]]]],"rated",[["a list",[["a finite number"]]]]]),false]]]),false]];
const DO=["band_zone","lead_over_low","lead_under_high","band_offset","over_middle","band_low","band_high"];
const HB=GH();
const HS=BD(-1.0,1.0,null);
const Dk=Q([]);
const Fj=["held_back","exchanges"];
const JZ=[];
const KM=[10,100];
const KN=[3,10,30];
const CF=DM(1.6666666666666667,4,0.04,5,0.5);
const EX=[CN(0.005,false,0.5,10.0),CN(0.25,true,0.2,0.15),CN(0.5,true,0.2,0.15),CN(0.995,false,0.3,0.15)];
const HD=[0,0,0,0,0,0,0,0];
const Fa=DE(Q(["precision",[3],"pull",[3],"trials",[],"scores",[],"timed",[],"log_seconds",[],"retired",[],"lately",[2]]),"<f8");
const Io=Q(["met",[0.2,0.5],"right",[0.3,0.4],"trials",[0.0,0.4],"last",[0.0,0.5],"recent",[0.0,0.3],"residual",[0.5,0.4],"slowly right",[0.0,0.3],"slowly",[0.0,0.3],"just met",[0.3,1.5],"just right",[0.0,0.7],"away",[0.0,0.15],"away, by success",[0.0,0.1],"trace 0",[0.0,0.3],"trace 1",[0.0,0.3],"trace 2",[0.0,0.3],"trace 3",[0.0,0.3]]);
const Ix=GJ();
const KZ=$([3],AA([0,-1.645,1.645]),"float");
const Lb=$([5,1],AA([-1.28,-0.52,0,0.52,1.28]),"float");
const Lc=$([5],AA([0.2,0.2,0.2,0.2,0.2]),"float");
const FW=DD(0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,[0.0,0.0,0.0,0.0]);
const IQ=GT();
const Ji=[0.0,0.0,0.0,0.0];
const Jn=GD();
const Kk=GN();
const Km=GF();
const Iq=[0.0,0.0];
const Ld=[100.0,3000.0,100000.0,3000000.0];
export{He as Controller,HQ as Handicap,IJ as Load,JK as Restore};
